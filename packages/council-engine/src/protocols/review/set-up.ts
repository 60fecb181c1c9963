import { z } from 'zod';
import { filledBy, listedSeats } from '../../council/casting';
import type { Problem } from '../../input/problems';
import { NO_MODEL } from '../../models/model';
import { EXPLAINING, READING } from '../../record/rule-cards';
import type { Lineup, SetUp } from '../set-up';
import { NO_ROUNDS, turnTimeoutSeconds } from '../settings';
import { CONCLUSION_TOKENS, SPEECH_TOKENS, tokensIn } from '../workload';

const STAGES = [
  { name: READING, title: 'Find the facts' },
  { name: EXPLAINING, title: 'Explain' },
];

export const reviewSetUp: SetUp = {
  id: 'review',
  version: 1,
  name: 'Review',
  description: 'Your rules check a proposal.',
  calls: 'Up to 2 calls a seat, + 1',
  ruleSet: 'back-office',
  seatsFollowQuestion: true,
  presets: [
    {
      id: 'back-office-review',
      name: 'Back-office review',
      description: 'Finance, Delivery, PMO and Operations check a change against their rules.',
      settings: {},
    },
    {
      id: 'launch-review',
      name: 'Launch review',
      description: 'Security, Privacy, Reliability and Support check a launch against their rules.',
      ruleSet: 'launch-readiness',
      settings: {},
    },
  ],
  settings: z.strictObject({ turnTimeoutSeconds }),
  settle: (settings) => ({ ...NO_ROUNDS, turnTimeoutSeconds: settings.turnTimeoutSeconds }),
  outline: () => ({ stages: STAGES, conclusion: 'Direction', fewestSeats: 0 }),
  problems,

  cast(lineup, { defaultModels: [first], tiers }) {
    const { chair, model, rules, seats } = lineup;
    const open = seats ? undefined : (tiers?.standard ?? first);
    const models = rules?.model === NO_MODEL ? [] : [rules?.model, open];
    return { seats: listedSeats(lineup) ?? [], chair: filledBy(chair, model, ...models) };
  },

  workload(_, { chair, ruleSeats, briefTokens }) {
    const whole = briefTokens + ruleSeats.length * SPEECH_TOKENS;
    const batches = [
      { by: ruleSeats, reads: briefTokens + SPEECH_TOKENS, writes: tokensIn(80) },
      { by: [chair], reads: whole, writes: CONCLUSION_TOKENS },
    ];
    return { batches, ballotReads: whole };
  },
};

function problems({ seats = [] }: Lineup): Problem[] {
  const message =
    'must be kept for a person: Review’s other seats come from its rule set, and take their model from “rules.model”';
  return seats.flatMap(({ person }, at) => (person ? [] : { field: `seats[${at}]`, message }));
}
