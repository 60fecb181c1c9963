import { LIMITS } from '../../input/limits';
import { passageOf } from '../../models/material';
import { planOnRecord, STEP_LABELS, TOP_MARK } from '../../record/plan';
import { PLAN_STAGES, planVotes } from '../../record/plan-vote';
import { aliasOf, turnOf } from '../../session/queries';
import type { SessionState } from '../../session/state';
import { links, mark, note, one, several, words } from '../../sheets/build';
import type { Sheet } from '../../sheets/sheet';
import { stageForm } from '../../sheets/typed-form';
import { standingPlan } from './conclusion';
import { entriesAndDifferences, planPassage } from './material';

const PLAN_TOKENS = 8_000;

const planSheet = ({ options }: SessionState, task: string): Sheet => ({
  task,
  stance: options.length > 0 ? 'position' : undefined,
  speech: {
    label: 'Summary',
    hint: 'The approach, in two or three plain sentences.',
    person: 'required',
  },
  fields: [
    several('steps', 'Steps', {
      min: 1,
      max: LIMITS.steps,
      person: 'required',
      cells: [
        words('Title', { line: LIMITS.option, hint: 'A few words, starting with a verb.' }),
        note('description', STEP_LABELS.description, {
          hint: 'What is done, and how to tell that it is.',
        }),
        note('role', STEP_LABELS.role, {
          line: LIMITS.name,
          hint: 'Who does it, such as Engineer.',
        }),
        links(
          'dependsOn',
          STEP_LABELS.dependsOn,
          'The numbers of the steps that must be finished first.',
        ),
      ],
    }),
  ],
});

const A_GOOD_PLAN =
  'Use as few steps as the work needs, seldom more than 12, with at most 40 words to describe each. Give each step one role. Make a step depend only on those whose result it needs, so that the others can run side by side, and never in a circle. Where the brief lacks something that you need, add a step that finds it out.';

const STANDS_ALONE = 'Write it whole, to be read alone: mention no seat and no earlier version.';

export const draftForm = stageForm({
  name: PLAN_STAGES.draft.name,
  maxOutputTokens: PLAN_TOKENS,
  sheet: (state) =>
    planSheet(
      state,
      'Enter your own plan. Code compares it with the others, as it does a model’s.',
    ),
  instruction: ({ options }) => [
    'Write a work plan that would achieve what the question asks.',
    options.length > 0 && 'Plan for the listed option that you judge best, and back it.',
    A_GOOD_PLAN,
  ],
});

export const secondRoundForm = stageForm({
  name: PLAN_STAGES.secondRound.name,
  maxOutputTokens: PLAN_TOKENS,
  sheet(state, { seatId }) {
    const entries = planVotes(state)[0]?.entries.map(({ turnId }) => turnOf(state, turnId)) ?? [];
    return {
      ...planSheet(
        state,
        'The entries differ. Change yours where another is right, or pass to keep it as it is.',
      ),
      reading: entries.filter((entry) => entry.seatId !== seatId),
      startsFrom: entries.find((entry) => entry.seatId === seatId),
    };
  },
  material: entriesAndDifferences,
  instruction: (state, { seatId }) => [
    `The entries differ, and yours is that of ${aliasOf(state, seatId)}. The digest says where they part, judged by their words alone.`,
    `Settle each difference from the brief: take up a step that yours was wrong to leave out, drop one that is not needed, and hold to what you still think right. Do not give way only to agree. Then enter your plan again. ${STANDS_ALONE}`,
    A_GOOD_PLAN,
  ],
});

const MARKS = Array.from({ length: TOP_MARK + 1 }, (_, score) => String(score));

/** The best is always the top mark, also where the axis is named for a fault. */
const AXES = [
  mark('coverage', 'Coverage', MARKS, { hint: '5: all that was asked for has a step.' }),
  mark('feasibility', 'Feasibility', MARKS, {
    hint: '5: it can be done with the time and people given.',
  }),
  mark('dependencies', 'Dependencies', MARKS, {
    hint: '5: each step waits for what it needs, and no more.',
  }),
  mark('missingContext', 'Missing context', MARKS, {
    hint: '5: it assumes nothing that the brief leaves unsaid.',
  }),
  mark('ambiguity', 'Ambiguity', MARKS, { hint: '5: no step can be read in two ways.' }),
];

export const critiqueForm = stageForm({
  name: PLAN_STAGES.critique.name,
  maxOutputTokens: 5_000,
  sheet: (state) => ({
    task: 'Score the chosen plan from 0 to 5 on each axis, 5 being best.',
    speech: {
      label: 'Your critique',
      hint: 'What most needs mending, by step number.',
      person: 'required',
    },
    fields: [one('scores', 'Scores', { person: 'required', cells: AXES })],
    reading: [planOnRecord(state)?.entry ?? []].flat(),
  }),
  // With no seat's label, since a critic may be its author.
  material: (state) => [planPassage(standingPlan(state))],
  instruction: () => [
    'Find what would go wrong if a team followed this plan as it is written. Say what most needs mending, by step number, in at most 200 words.',
    'Then score it on each axis, from 0 for unusable to 5 for nothing to mend. Judge it against the question and the brief, not against the plan that you would have written.',
  ],
});

export const revisionForm = stageForm({
  name: PLAN_STAGES.revision.name,
  maxOutputTokens: PLAN_TOKENS,
  sheet(state) {
    const { entry, critique } = planOnRecord(state) ?? {};
    return {
      ...planSheet(
        state,
        'Your plan was chosen, and scored low. Revise it once, or pass to keep it as it is.',
      ),
      reading: critique && [critique.turn],
      startsFrom: entry,
    };
  },
  material(state) {
    const { critique } = planOnRecord(state) ?? {};
    return [
      planPassage(standingPlan(state)),
      ...(critique ? [passageOf(state, critique.turn)] : []),
    ];
  },
  instruction: () => [
    `Your plan was chosen, and its critic scored it low. Revise it once: mend what the critique is right about, the lowest scores first, and keep what works. ${STANDS_ALONE}`,
    A_GOOD_PLAN,
  ],
});
