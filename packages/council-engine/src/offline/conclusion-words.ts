import { LIMITS } from '../input/limits';
import { asPlainMarkdown } from '../input/markdown';
import { firstParagraph } from '../input/sentences';
import { clip } from '../input/text';
import { positionsOf } from '../record/positions';
import type { DraftOf } from '../session/events';
import { optionLabel, seatName, statements } from '../session/queries';
import { MISSING, type Conclusion, type SessionState } from '../session/state';
import type { Statement } from '../session/turn';

const QUOTE_CHARACTERS = 300;

/** Writes out an offline conclusion from the option and the turns that it refers to. */
export function wordOfflineConclusion(
  state: SessionState,
  { optionId, quotes = [] }: DraftOf<'conclusion.reached'>['data'],
): Pick<Conclusion, 'recommendation' | 'reasoning'> {
  const said = statements(state);
  const turns = quotes.flatMap((quoted) => said.find(({ id }) => id === quoted) ?? []);
  const backed = new Map(positionsOf(state).map(({ seatId, optionId }) => [seatId, optionId]));
  const backing = (id?: string) => turns.filter(({ seatId }) => backed.get(seatId) === id);
  const leadFirst = state.options.toSorted(
    (a, b) => Number(b.id === optionId) - Number(a.id === optionId),
  );
  const reasoning = [
    ...leadFirst.flatMap(({ id, label }) => section(state, `For “${label}”`, backing(id))),
    ...section(state, 'With no position', backing(undefined)),
  ].join('\n\n');

  const why = turns.some(({ seatId }) => backed.has(seatId))
    ? 'no option has the lead'
    : 'no seat declared a position';
  return {
    recommendation: optionId ? optionLabel(state, optionId) : `No recommendation: ${why}.`,
    reasoning:
      clip(reasoning, LIMITS.turn) || 'Only offline seats spoke, and they take no position.',
  };
}

function section(state: SessionState, heading: string, turns: readonly Statement[]): string[] {
  const lines = turns.map(({ seatId, speech = MISSING }) => {
    return `- ${asPlainMarkdown(seatName(state, seatId))}${speech && `: “${opening(speech)}”`}`;
  });
  return lines.length > 0 ? [`${asPlainMarkdown(heading)}:`, lines.join('\n')] : [];
}

function opening(speech: string): string {
  const line = firstParagraph(speech);
  const short = clip(line, QUOTE_CHARACTERS);
  return short === line ? line : short.replace(/ \S*…$/, '…');
}
