import { conclusionFormOf, NOT_A_DECISION } from '../../floor/conclusion-form';
import { passagesOfTurns } from '../../models/material';
import { aliasOf, answersIn, inAliasOrder, pointsMade } from '../../session/queries';
import { forEach, oneOfSeats, several, words } from '../../sheets/build';
import { stageForm } from '../../sheets/typed-form';
import { everythingFrom, HONEST, ifOneVoice, IMPARTIAL } from '../chairing';
import { draftFormOf } from '../trio/drafting';

const MAX_TENSIONS = 3;

export const draftForm = draftFormOf({
  alpha: {
    aim: 'Go deep: follow the problem as far as it leads.',
    extra:
      'Add the questions that stay open, and at least one idea too wild to propose in earnest.',
    fields: [
      several('openQuestions', 'Open questions', { min: 1 }),
      several('wildIdeas', 'Wild ideas', { min: 1 }),
    ],
  },
  beta: {
    aim: 'Be practical: say what could be built with what exists.',
    extra: 'Add the building blocks to hand, and ways to combine them.',
    fields: [
      several('buildingBlocks', 'Building blocks', { min: 1 }),
      several('combinations', 'Combinations', { min: 1 }),
    ],
  },
  gamma: {
    aim: 'Find the least that would do.',
    extra:
      'Add at least two other ways to put the problem, and what would follow if an assumption were dropped.',
    fields: [
      several('reframings', 'Reframings', { min: 2 }),
      several('whatIfs', 'What-ifs', { min: 1 }),
    ],
  },
});

export const improveForm = stageForm({
  name: 'improve',
  maxOutputTokens: 10_000,
  sheet(state, { seatId }) {
    const others = inAliasOrder(state, answersIn(state, 'draft')).filter(
      (draft) => draft.seatId !== seatId,
    );
    return {
      task: 'Read the other drafts, and say how your answer changes: what you take from them, and what you drop.',
      speech: { label: 'Your improved answer', hint: 'In Markdown.', person: 'required' },
      stance: 'position',
      fields: [
        several('taken', 'Taken from others', {
          cells: [oneOfSeats('From', others), words('Idea')],
        }),
        several('dropped', 'Dropped', { person: 'never' }),
        several('tensions', 'Tensions', {
          max: MAX_TENSIONS,
          hint: 'Where two drafts cannot both be followed. The chair makes a call on each.',
        }),
      ],
    };
  },
  material: (state) => passagesOfTurns(state, answersIn(state, 'draft')),
  instruction: (state, { seatId }) => [
    `The drafts are in, and you are ${aliasOf(state, seatId)}. Write a better answer than your draft, in at most 1,500 words in all.`,
    'Take the best of what the others wrote, and drop the parts of yours that now look weak. Keep what only your seat brings: a copy of another draft adds nothing.',
    `List up to ${MAX_TENSIONS} tensions: real conflicts between the drafts that someone will have to settle.`,
  ],
});

export const synthesisForm = conclusionFormOf({
  maxOutputTokens: 12_000,
  sheet: (state) => ({
    task: 'Write the best answer that the drafts allow, and make a call on every tension.',
    speech: { label: 'The synthesis', hint: 'In Markdown.', person: 'required' },
    fields: [
      several('combined', 'Ideas that came only from combining'),
      forEach(
        pointsMade(inAliasOrder(state, answersIn(state, 'improve')), 'tensions'),
        'calls',
        'Calls on the tensions',
        {
          person: 'required',
          cells: [words('Your call', { hint: 'Which way to go, and why.' })],
        },
      ),
    ],
  }),
  material: (state) => everythingFrom(state, 'draft', 'improve'),
  instruction: (state) => [
    'Write the best answer to the question, in at most 1,500 words in all. Do not pick a winner: build it from the strongest parts of each, and look for ideas that appear only when two are put together.',
    'Lean on claims held with high confidence, and treat those held with low confidence as open. Make a call on every point listed as a tension.',
    ifOneVoice(state, 'draft'),
    `${IMPARTIAL} ${HONEST} ${NOT_A_DECISION}`,
  ],
});
