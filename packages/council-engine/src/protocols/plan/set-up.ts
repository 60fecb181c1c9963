import { listedSeats } from '../../council/casting';
import type { SeatSpec } from '../../council/seat-spec';
import { plural } from '../../input/text';
import { ModelName, PROVIDER_NAMES, splitModelName } from '../../models/model';
import { PLAN_STAGES } from '../../record/plan-vote';
import type { SetUp } from '../set-up';
import { NO_ROUNDS } from '../settings';
import { tokensIn } from '../workload';
import { FIELDS, PlanSettings, withDefaults } from './settings';

const PLAN_TOKENS = tokensIn(700);
const CRITIQUE_TOKENS = tokensIn(250);

/** The same for every provider, so that their plans differ only where their judgement does. */
const PLANNER = {
  charter: 'The work: its steps, who does each, their order, and the deadlines and constraints.',
  checklist: [
    'What is the deadline?',
    'Which people and budget are available?',
    'How will completion be judged?',
  ],
};

function plannerOn(model: string): SeatSpec {
  // A form may hold a name that is still being typed.
  const whole = ModelName.safeParse(model).data;
  const name = whole ? PROVIDER_NAMES[splitModelName(whole).provider] : 'Planner';
  return { name, ...PLANNER, model };
}

export const planSetUp: SetUp<PlanSettings> = {
  id: 'plan',
  version: 1,
  name: 'Plan',
  description: 'Several providers draft a work plan.',
  calls: '3 calls a provider, + 1 or 2',
  presets: [
    {
      id: 'work-plan',
      name: 'Work plan',
      description: 'Every provider drafts. The plan most like the others is chosen, then scored.',
      settings: {},
    },
    {
      id: 'quick-plan',
      name: 'Quick plan',
      description: 'The first valid plan is taken, then scored by another provider.',
      settings: { mode: 'best-available', drafts: 1 },
    },
  ],
  settings: PlanSettings,
  fields: FIELDS,
  chairless: true,
  settle: (settings) => ({ ...NO_ROUNDS, ...withDefaults(settings) }),
  outline: ({ mode }) => ({
    stages: Object.values(PLAN_STAGES).filter(
      (stage) => stage !== PLAN_STAGES.secondRound || mode !== 'best-available',
    ),
    conclusion: 'Plan',
    fewestSeats: 1,
  }),

  cast(lineup, { defaultModels }) {
    const planners = (lineup.model ? [lineup.model] : defaultModels).map(plannerOn);
    const offline = [{ name: 'Planner', ...PLANNER }];
    return { seats: listedSeats(lineup) ?? (planners.length > 0 ? planners : offline), chair: {} };
  },

  notes({ seats }, _, { settings }) {
    const { mode, minProviders } = withDefaults(settings);
    const { length } = seats.filter(({ model, person }) => model ?? person);
    if (mode === 'strict-quorum' && length < minProviders) {
      return [
        `The quorum is ${minProviders}, and ${plural(length, 'seat')} can enter a plan. Unless colleagues enter theirs, the fallback will stand in.`,
      ];
    }
    const isRace = mode === 'best-available' && seats.some(({ model }) => model);
    return isRace && seats.some(({ person }) => person)
      ? ['The first valid plan wins, so a model will most likely finish before a person can.']
      : [];
  },

  workload(settings, { seats, voices, briefTokens }) {
    const { mode, drafts } = withDefaults(settings);
    const models = seats.filter(({ model }) => model);
    const hasSecondRound = mode !== 'best-available' && voices > 1;
    const withPlan = briefTokens + PLAN_TOKENS;
    const withAll = briefTokens + voices * PLAN_TOKENS;
    const batches = [
      { by: models, calls: drafts, reads: briefTokens, writes: PLAN_TOKENS },
      { by: hasSecondRound ? models : [], reads: withAll, writes: PLAN_TOKENS },
      // Who will win is not known yet, so the first seat stands for the winner and the last for its critic.
      { by: models.slice(-1), reads: withPlan, writes: CRITIQUE_TOKENS },
      { by: models.slice(0, 1), reads: withPlan + CRITIQUE_TOKENS, writes: PLAN_TOKENS },
    ];
    return { batches, ballotReads: briefTokens + (drafts + 1) * voices * PLAN_TOKENS };
  },
};
