import { seatsHeldBy } from '../../decision/voters';
import { conclusionFormOf, NOT_A_DECISION } from '../../floor/conclusion-form';
import { sameText } from '../../input/text';
import type { Passage } from '../../models/material';
import { standingFlags } from '../../record/flags';
import { aliasOf, inAliasOrder, seatOf, seatWithRole } from '../../session/queries';
import { noteOf, pointsIn } from '../../session/sections';
import type { SessionState } from '../../session/state';
import { Confidence } from '../../session/terms';
import { forEach, note, one, rating, several, words } from '../../sheets/build';
import type { Field } from '../../sheets/sheet';
import { everythingFrom, HONEST, ifOneVoice, IMPARTIAL } from '../chairing';
import { unsupportedClaims } from './grounding';
import { LoggedChallengeSettings } from './settings';

export const isQuick = ({ settings }: SessionState): boolean =>
  LoggedChallengeSettings.parse(settings).depth === 'quick';

/** The chair's model writes every take, unless the chair is a person's. */
export function isOneCall(state: SessionState): boolean {
  const { kind } = seatWithRole(state, 'chair')?.holder ?? {};
  return isQuick(state) && kind !== 'person' && kind !== 'vacant';
}

const voiced = (state: SessionState) =>
  inAliasOrder(
    state,
    seatsHeldBy(state, 'model').map((seatId) => ({ seatId })),
  );

function takes(state: SessionState): Field[] {
  return [
    forEach(voiced(state), 'takes', 'Takes, all written by one model', {
      person: 'never',
      cells: [
        words('Take', { hint: 'At most 80 words.' }),
        note('position', 'Position', { hint: 'In a few words.' }),
      ],
    }),
  ];
}

function lenses(state: SessionState): Passage[] {
  return voiced(state).map(({ seatId }) => ({
    tag: 'charter',
    words: seatOf(state, seatId).charter,
    attributes: { seat: aliasOf(state, seatId) },
  }));
}

const PICK =
  'Pick an answer; do not average. Give it in at most three sentences as the recommendation, and say why in at most 250 words. List where the seats converge, each tension between them with your call on it, and how sure you are, with what would flip it.';

export const synthesisForm = conclusionFormOf({
  maxOutputTokens: 10_000,
  sheet: (state) => ({
    task: 'Pick an answer rather than averaging them, and say why. The dissent register is built from the seats’ own words.',
    speech: { label: 'Why', hint: 'In Markdown.', person: 'required' },
    fields: [
      ...(isQuick(state) ? takes(state) : []),
      several('convergence', 'Convergence'),
      several('tensions', 'Tensions', { cells: [words('Tension'), note('call', 'Call')] }),
      one('confidence', 'Confidence', {
        person: 'required',
        cells: [
          rating('Confidence', Confidence.options.toReversed()),
          note('flip', 'What would flip it', { person: 'optional' }),
        ],
      }),
    ],
  }),
  material: (state) =>
    isQuick(state)
      ? [...lenses(state), ...everythingFrom(state, 'respond')]
      : [
          ...everythingFrom(state, 'respond', 'challenge', 'revise'),
          unsupportedClaims(state, standingFlags(state)),
        ],
  instruction: (state) =>
    isQuick(state)
      ? [
          'No model has been asked but you. For each charter, write the take that its lens alone would give. The takes must differ; where they truly come to the same, say so under convergence.',
          PICK,
          NOT_A_DECISION,
        ]
      : [
          `${PICK} Rest nothing on a claim listed as unsupported.`,
          ifOneVoice(state, 'respond'),
          `${IMPARTIAL} ${HONEST} ${NOT_A_DECISION}`,
        ],
  sendBack(answer) {
    const positions = pointsIn(answer, 'takes').map((take) => noteOf(take, 'position') ?? '');
    const allAlike =
      positions.length > 1 && positions.every((one) => sameText(one, positions[0] ?? ''));
    return allAlike && pointsIn(answer, 'convergence').length === 0
      ? 'Every take has the same position. Let the lenses differ, or say under convergence that they converge.'
      : undefined;
  },
});
