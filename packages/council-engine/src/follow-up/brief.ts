import { dayOf } from '../input/dates';
import { LIMITS } from '../input/limits';
import { asPlainMarkdown } from '../input/markdown';
import { clip } from '../input/text';
import { statusOf } from '../record/status';
import { personName } from '../session/queries';
import type { SessionState } from '../session/state';
import type { Happened } from '../session/terms';
import type { Foresight } from './foresight';
import { hindsightOf, latestReview } from './reviews';
import { ACTION_STATUSES, CAME_TRUE, HAPPENED, REVIEW_OUTCOMES } from './wording';

const inLine = (text: string) => asPlainMarkdown(text.replace(/\s+/g, ' '));

/** A dissent may be a whole draft, and twenty of those would fill the brief. */
const quoted = (words: string) => clip(words, LIMITS.passage).replace(/^/gm, '> ');

const headed = (title: string, blocks: string[]) =>
  blocks.length > 0 ? [`### ${title}`, ...blocks] : [];

function foreseen(
  { name, side, words, happened, stance }: Foresight & { happened?: Happened; stance?: string },
  findings: Record<Happened, string>,
): string[] {
  const who = [name, side === 'ai' && '(AI)', stance].filter(Boolean).join(' ');
  const finding = happened ? ` (on review: ${findings[happened].toLowerCase()})` : '';
  return [`${inLine(who)}${finding}:`, quoted(words)];
}

function reviewOf(state: SessionState): string[] {
  const review = latestReview(state);
  if (!review) return ['It has not been reviewed.'];
  const { outcome, at, asExpected, note } = review;
  return [
    `${REVIEW_OUTCOMES[outcome].name} on ${dayOf(at)}. The expected result: ${HAPPENED[asExpected].toLowerCase()}.`,
    ...(note ? [quoted(note)] : []),
  ];
}

/** A signed decision as Markdown for another session's brief, with its dissent. Otherwise empty. */
export function briefFromDecision(state: SessionState): string {
  const { question, decision, vote, ending } = state;
  if (!decision || !vote || !ending) return '';
  const { objections, conditions } = hindsightOf(state);
  const actions = state.actions.map(
    ({ text, ownerId, due, status }) =>
      `- ${ACTION_STATUSES[status]}: ${inLine(text)} (${inLine(personName(state, ownerId))}, due ${due})`,
  );

  return [
    `## Decided on ${dayOf(ending.at)}: ${inLine(question)}`,
    quoted(vote.motion),
    inLine(statusOf(state).statement),
    ...(ending.reason ? ['The reason given:', quoted(ending.reason)] : []),
    `Expected, with ${decision.confidencePercent}% confidence:`,
    quoted(decision.expectedResult),
    ...headed(
      'Dissent',
      objections.flatMap((one) => foreseen(one, CAME_TRUE)),
    ),
    ...headed(
      'What would have changed minds',
      conditions.flatMap((one) => foreseen(one, HAPPENED)),
    ),
    ...headed('Actions', actions.length > 0 ? [actions.join('\n')] : []),
    ...headed('Outcome', reviewOf(state)),
  ].join('\n\n');
}
