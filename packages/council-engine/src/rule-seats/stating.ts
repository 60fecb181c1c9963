import { cutOpenTurns } from '../floor/turns';
import { Refusal } from '../input/refusal';
import { readFacts } from '../rules/facts';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import type { Occasion } from '../session/occasion';
import { factsInForce, isHeldBy, ruleSeats } from '../session/queries';
import type { SessionState } from '../session/state';

/** Why this person cannot supply or correct a fact, if they cannot. */
export function whyNoFacts(state: SessionState, personId: string): string | undefined {
  if (!state.rules) return 'No rule seat sits in this session.';
  if (personId === state.moderatorId) return undefined;
  const seat = state.seats.find((one) => isHeldBy(one, personId));
  if (!seat && personId !== state.deciderId)
    return 'An observer does not state facts. Ask for a seat first.';
  if (seat?.muted) return 'The moderator has muted your seat.';
  return state.floorClosed ? 'The moderator has closed the floor.' : undefined;
}

/** In the person's own name. A conclusion that followed from the old facts is written anew. */
export function stateFacts(
  state: SessionState,
  command: CommandOf<'facts.state'>,
  { actor }: Occasion,
): Draft[] {
  const why = whyNoFacts(state, actor.id);
  if (why) throw new Refusal('not-allowed', why);
  const { set, decides } = state.rules ?? {};
  const sitting = { name: set?.name ?? '', seats: ruleSeats(state).map(({ own }) => own) };
  const { facts: stated, problems } = readFacts(sitting, command.facts);
  if (problems.length > 0) throw Refusal.badInput(...problems);

  const standing = new Map(factsInForce(state).map(({ field, value }) => [field, value]));
  const facts = stated.filter(({ field, value }) => value !== (standing.get(field) ?? null));
  if (facts.length === 0)
    throw Refusal.badInput({ field: 'facts', message: 'are the same as those that stand' });

  const drafts: Draft[] = [{ type: 'facts.stated', data: { source: 'person' }, parts: { facts } }];
  if (!decides || !state.termination) return drafts;
  return [...cutOpenTurns(state), ...drafts, { type: 'deliberation.reopened', data: {} }];
}
