import { z } from 'zod';
import { filledBy, modelsOf } from '../../council/casting';
import type { SetUp } from '../set-up';
import { NO_ROUNDS, turnTimeoutSeconds } from '../settings';
import { chairAmong } from '../trio/seats';

export const directSetUp: SetUp = {
  id: 'direct',
  version: 1,
  name: 'Direct answer',
  description: 'For a question too small for a council. The chair answers it alone.',
  settings: z.strictObject({ turnTimeoutSeconds }),
  settle: (settings) => ({ ...NO_ROUNDS, turnTimeoutSeconds: settings.turnTimeoutSeconds }),
  outline: () => ({ stages: [], conclusion: 'Answer', fewestSeats: 0 }),

  problems: ({ seats }) =>
    seats ? [{ field: 'seats', message: 'cannot be set: a direct answer has only a chair' }] : [],

  // Seats come only with a question that `auto` sent here. They do not sit, but say which models may be used.
  cast: ({ seats, chair, model }, { defaultModels }) => ({
    seats: [],
    chair: filledBy(chair, model, chairAmong(seats ? modelsOf(seats) : defaultModels)),
  }),
};
