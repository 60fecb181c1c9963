import { z } from 'zod';
import { filledBy, modelsOf } from '../../council/casting';
import type { SetUp } from '../set-up';
import { NO_ROUNDS, turnTimeoutSeconds } from '../settings';
import { chairAmong } from '../trio/seats';
import { CONCLUSION_TOKENS } from '../workload';

export const directSetUp: SetUp = {
  id: 'direct',
  version: 1,
  name: 'Direct answer',
  description: 'For a question too small for a council.',
  calls: '1 call',
  presets: [
    {
      id: 'direct-answer',
      name: 'Direct answer',
      description: 'One short answer, with no lobby and no vote.',
      settings: {},
    },
  ],
  mostSeats: 0,
  settings: z.strictObject({ turnTimeoutSeconds }),
  settle: (settings) => ({ ...NO_ROUNDS, turnTimeoutSeconds: settings.turnTimeoutSeconds }),
  outline: () => ({ stages: [], conclusion: 'Answer', fewestSeats: 0 }),

  workload: (_, { chair, briefTokens }) => ({
    batches: [{ by: [chair], reads: briefTokens, writes: CONCLUSION_TOKENS }],
    ballotReads: briefTokens,
  }),

  // Seats come only with a question that `auto` sent here. They do not sit, but say which models may be used.
  cast: ({ seats, chair, model }, { defaultModels }) => ({
    seats: [],
    chair: filledBy(chair, model, chairAmong(seats ? modelsOf(seats) : defaultModels)),
  }),
};
