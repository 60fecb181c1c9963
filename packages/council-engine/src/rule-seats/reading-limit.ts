import { Refusal } from '../input/refusal';
import { formatCount } from '../input/text';
import { proposalOf } from '../session/queries';

/** Unless `MODEL_CONTEXT_TOKENS` says otherwise. */
export const READING_TOKENS = 8_000;
const CHARACTERS_PER_TOKEN = 3;

type Proposal = Parameters<typeof proposalOf>[0];

/** A blocker could sit in whatever was cut, so a brief is read whole or not at all. */
export function whyUnreadable(proposal: Proposal, tokens: number): string | undefined {
  const { length } = proposalOf(proposal);
  const limit = tokens * CHARACTERS_PER_TOKEN;
  if (length <= limit) return undefined;
  return `has ${formatCount(length)} characters with its question, and a model reads facts from at most ${formatCount(limit)} (${formatCount(tokens)} tokens). It is never cut: shorten it, state the facts, or raise MODEL_CONTEXT_TOKENS`;
}

export function requireReadable(proposal: Proposal, tokens: number): void {
  const message = whyUnreadable(proposal, tokens);
  if (message) throw Refusal.badInput({ field: 'brief', message });
}
