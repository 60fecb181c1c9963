import type { Asked } from '../../floor/form';
import { firstLine } from '../../input/sentences';
import { passageOf, passagesOfTurns, pointPassage, type Passage } from '../../models/material';
import { paragraphs } from '../../models/quote';
import { groundingOf } from '../../record/flags';
import { aliasOf, answersIn, inAliasOrder, pointsMade, seatOf } from '../../session/queries';
import type { Point } from '../../session/sections';
import { pointsIn } from '../../session/sections';
import type { SessionState } from '../../session/state';
import type { Turn } from '../../session/turn';
import { note, one, oneOfSeats, rating, several, words } from '../../sheets/build';
import { stageForm } from '../../sheets/typed-form';
import { unsupportedClaims } from './grounding';
import { isQuick } from './synthesis-form';

const RIVALS = 2;

/** A colleague who took a seat of their own has none. */
function lensOf(state: SessionState, seatId: string): string | undefined {
  const { charter } = seatOf(state, seatId);
  return charter ? `Argue from your seat’s charter. ${charter}` : undefined;
}

export const respondForm = stageForm({
  name: 'respond',
  maxOutputTokens: 5_000,
  sheet: (state, { seatId }) => ({
    task: paragraphs(
      `Take a position. It stays sealed until all are in${isQuick(state) ? '' : ', and the AI seats are then given only your first sentence'}.`,
      lensOf(state, seatId),
    ),
    speech: {
      label: 'Your reasons',
      hint: 'The main reason first, in one sentence.',
      person: 'required',
    },
    stance: 'proposal',
    fields: [
      several('assumptions', 'Assumptions', { min: 2, max: 3 }),
      one('flip', 'What would flip it'),
    ],
  }),
  instruction: (state) => [
    `Take a position, in at most ${isQuick(state) ? 80 : 250} words in all: back a listed option, or name your own in a few words. The other seats are answering too, and none is shown until all are in.`,
    `Reason through your charter alone, and leave the other angles to the other seats. Open with your main reason in one sentence${isQuick(state) ? '' : ', since only that is passed on'}. Use no name, number, date or event that the material does not give. Do not name your seat or your model.`,
    'State the two or three assumptions that your position rests on, and what would flip it.',
  ],
});

const othersOf = (state: SessionState, { seatId }: Asked): Turn[] =>
  inAliasOrder(state, answersIn(state, 'respond')).filter((other) => other.seatId !== seatId);

const ownOf = (state: SessionState, { seatId }: Asked): Passage[] =>
  passagesOfTurns(
    state,
    answersIn(state, 'respond').filter((own) => own.seatId === seatId),
  );

/** The others' positions, each with one line of reasoning, and what the check made of them. */
function digest(state: SessionState, turn: Turn): Passage[] {
  const lines = othersOf(state, turn).map((other) =>
    passageOf(state, other, firstLine(other.speech ?? '')),
  );
  return [...lines, unsupportedClaims(state, groundingOf(state, 'respond'))];
}

export const challengeForm = stageForm({
  name: 'challenge',
  maxOutputTokens: 5_000,
  sheet(state, asked) {
    const others = othersOf(state, asked);
    const count = Math.min(RIVALS, others.length);
    return {
      task: 'Challenge the positions that you find weakest, or most opposed to yours.',
      speech: { label: 'Where you differ most', hint: 'In a sentence.', person: 'optional' },
      fields: [
        several('challenges', 'Challenges', {
          min: count,
          max: count,
          distinct: 'seat',
          person: 'required',
          cells: [
            oneOfSeats('Seat', others),
            note('strongest', 'At its strongest', {
              person: 'optional',
              hint: 'Their position as they would put it.',
            }),
            words('Your challenge'),
            note('gist', 'Gist', { person: 'never', hint: 'The challenge in four words.' }),
            rating('Stance', ['opposes', 'doubts', 'agrees'], { person: 'never' }),
          ],
        }),
        one('against', 'Best point against own position'),
      ],
    };
  },
  material: (state, turn) => [...ownOf(state, turn), ...digest(state, turn)],
  instruction: (state, turn) => [
    `You are ${aliasOf(state, turn.seatId)}, and the other seats’ positions are in.`,
    othersOf(state, turn).length >= RIVALS
      ? 'Pick the two that are weakest, or most opposed to yours.'
      : 'Challenge the one that there is.',
    'State each at its strongest, then attack it in at most 80 words, through your charter. Agreeing is no challenge: where you share the position, attack the reason given for it. Last, name the best point against your own.',
  ],
  sendBack: (answer) =>
    pointsIn(answer, 'challenges').every(onlyAgrees)
      ? 'It only agreed. Find where each position could fail, even if you share it, and attack that.'
      : undefined,
});

const ASSENT =
  /^\W*(?:I |we )?(?:fully |completely |strongly |also )?(?:agreed?|concur|no (?:objections?|disagreement)|nothing to (?:add|challenge))\b/i;
const RESERVATION =
  /\b(?:but|however|yet|although|though|except|unless|while|still|only|if|not)\b|n['’]t\b/i;

/** By its own rating, or by words that assent and hold nothing back. */
function onlyAgrees({ rating, text = '' }: Point): boolean {
  return rating === 'agrees' || (ASSENT.test(text) && !RESERVATION.test(text));
}

export const reviseForm = stageForm({
  name: 'revise',
  maxOutputTokens: 5_000,
  sheet: () => ({
    task: 'Read the challenges aimed at you, and say where you stand now.',
    speech: { label: 'Your revised position', person: 'required' },
    stance: 'proposal',
    fields: [
      several('concedes', 'Concedes', { max: 3 }),
      several('rejects', 'Still rejects', {
        max: 3,
        hint: 'It goes into the dissent register in these words.',
        dissent: 'still rejects',
      }),
    ],
  }),
  material(state, turn) {
    const challenges = pointsMade(inAliasOrder(state, answersIn(state, 'challenge')), 'challenges');
    const aimed = challenges.filter(({ point }) => point.seatId === turn.seatId);
    return [
      ...ownOf(state, turn),
      ...aimed.map((made) => pointPassage(state, made)),
      unsupportedClaims(state, groundingOf(state, 'respond')),
    ];
  },
  instruction: (state, { seatId }) => [
    `You are ${aliasOf(state, seatId)}. Any points shown are the challenges aimed at you. Revise your position, in at most 150 words in all.`,
    'Back an option, and say how sure you are. List what you concede, and what you still reject, each in words that can stand alone; leave a list empty if there is nothing for it. Give way to a better argument, never to numbers. Drop a claim of yours that was flagged, or call it an assumption.',
  ],
});
