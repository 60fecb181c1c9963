import type { Form } from '../../floor/form';
import { findQuote } from '../../input/quotes';
import { asWritten, asWrittenIn, passageOf, type Passage } from '../../models/material';
import { describeGrounding, type Grounding } from '../../record/flags';
import { aliasOf, answersIn, findPoint, inAliasOrder } from '../../session/queries';
import { pointsIn, textsOf, type Point } from '../../session/sections';
import type { SessionState } from '../../session/state';
import type { Turn } from '../../session/turn';
import { oneOfSeats, several, words } from '../../sheets/build';
import { stageForm } from '../../sheets/typed-form';

const MAX_FLAGS = 40;

/** The words as the seat wrote them, if it did. */
const asSaid = (quoted: string, said: Turn): string | undefined =>
  [...textsOf(asWritten(said)), ...textsOf(said)].flatMap(
    (one) => findQuote(one, quoted)?.words ?? [],
  )[0];

/** One narrow call over the named stages. It only ever adds flags. */
function checkOver(name: string, stages: string[]): Form {
  const checked = (state: SessionState) =>
    stages.flatMap((stage) => inAliasOrder(state, answersIn(state, stage)));
  const seats = (state: SessionState) => [
    ...new Map(checked(state).map((turn) => [turn.seatId, turn])).values(),
  ];

  /** On the seat's latest turn that has these words, if any has. */
  const flagOf = (state: SessionState, seat: unknown, quoted: string): Point | undefined =>
    checked(state)
      .filter(({ seatId }) => seatId === seat)
      .map((turn) => ({ seatId: turn.seatId, text: asSaid(quoted, turn), on: turn.id }))
      .findLast(({ text }) => text);

  return stageForm({
    name,
    maxOutputTokens: 6_000,
    sheet: (state) => ({
      task: 'List any name, number, date or event that a seat gave and the context does not support. Copy its words exactly. If there is none, send the form empty.',
      reading: checked(state),
      speech: {
        label: 'A note on the check',
        hint: 'What you flagged, if anything, in a sentence.',
        person: 'optional',
      },
      fields: [
        several('flags', 'Unsupported claims', {
          max: MAX_FLAGS,
          cells: [
            oneOfSeats('Seat', seats(state)),
            words('Exact quote', {
              vet: (quoted, { seat }) =>
                flagOf(state, seat, quoted)
                  ? undefined
                  : 'is not in what this seat wrote. Copy its words exactly',
            }),
          ],
        }),
      ],
    }),
    material: (state) => checked(state).map((turn) => passageOf(state, turn)),
    instruction: () => [
      'List each specific claim in the seats’ turns that the question and the context do not support: a name, a number, a date or an event, given as fact. Give its seat and the few words that make the claim, copied exactly.',
      'Do not flag opinions, reasoning, proposals or stated assumptions, and do not judge whether a claim is true. Call nothing verified. If there is nothing to flag, leave the list empty.',
    ],
    settle(sections, state) {
      const flags = pointsIn({ sections }, 'flags').flatMap(
        ({ seatId, text = '' }) => flagOf(state, seatId, text) ?? [],
      );
      const points = [...new Map(flags.map((flag) => [`${flag.on} ${flag.text}`, flag])).values()];
      return points.length > 0 ? [{ name: 'flags', title: 'Unsupported claims', points }] : [];
    },
  });
}

export const groundingForm = checkOver('grounding', ['respond']);
export const recheckForm = checkOver('recheck', ['challenge', 'revise']);

/** The line is always there, so that silence is never taken for a clean bill. */
export function unsupportedClaims(state: SessionState, grounding: Grounding): Passage {
  const written = grounding.flags.map(({ id }) => findPoint(asWrittenIn(state), id)?.point ?? {});
  const line = describeGrounding({ ...grounding, flags: written }, (seatId) =>
    aliasOf(state, seatId),
  );
  return { tag: 'digest', words: `Unsupported claims: ${line}`, attributes: {} };
}
