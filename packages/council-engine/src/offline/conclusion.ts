import type { ConclusionAnswer } from '../floor/conclusion-form';
import { LIMITS } from '../input/limits';
import { asPlainMarkdown } from '../input/markdown';
import { clip } from '../input/text';
import { boardOf, leadingOption, type Standing } from '../record/board';
import { contributions, seatName, turnOf } from '../session/queries';
import type { SessionState, Turn } from '../session/state';

const QUOTE_CHARACTERS = 300;

/** A conclusion without a model: the declared positions, in the speakers' own words. */
export function offlineConclusion(state: SessionState): ConclusionAnswer {
  const backed = boardOf(state).filter(({ backers }) => backers.length > 0);
  const leader = leadingOption(state);

  const declared = new Set(backed.flatMap(({ backers }) => backers.map(({ seatId }) => seatId)));
  const lastWords = new Map(
    contributions(state)
      .filter(({ status, holder }) => status === 'answered' && holder.kind !== 'offline')
      .filter(({ seatId }) => !declared.has(seatId))
      .map((turn) => [turn.seatId, turn]),
  );

  const sections = [
    ...backed.map((standing) =>
      section(state, `For “${standing.option.label}”`, turnsBehind(state, standing)),
    ),
    ...(lastWords.size > 0 ? [section(state, 'With no position', [...lastWords.values()])] : []),
  ];
  return {
    speech:
      clip(sections.join('\n\n'), LIMITS.turn) ||
      'Only offline seats spoke, and they take no position.',
    recommendation:
      leader?.option.label ??
      (backed.length > 0
        ? 'No recommendation: the leading options have equal backing.'
        : 'No recommendation: no seat declared a position.'),
    option: leader?.option.id ?? null,
  };
}

function turnsBehind(state: SessionState, { backers }: Standing): Turn[] {
  return backers.map(({ turnId }) => turnOf(state, turnId));
}

function section(state: SessionState, heading: string, turns: readonly Turn[]): string {
  const quotes = turns.map(({ seatId, speech = '' }) => {
    const words = clip(speech.replace(/\s+/g, ' '), QUOTE_CHARACTERS);
    return `- ${asPlainMarkdown(seatName(state, seatId))}: “${words}”`;
  });
  return `${asPlainMarkdown(heading)}:\n\n${quotes.join('\n')}`;
}
