import { filledBy, modelsOf } from '../../council/casting';
import type { SetUp } from '../set-up';
import { stagedSetUp } from '../staged-set-up';
import { chairAmong } from '../trio/seats';

export const directSetUp: SetUp = {
  ...stagedSetUp({
    id: 'direct',
    version: 1,
    name: 'Direct answer',
    description: 'For a question too small for a council.',
    seats: [],
    stages: [],
    conclusion: { title: 'Answer', words: 350 },
  }),
  presets: [
    {
      id: 'direct-answer',
      name: 'Direct answer',
      description: 'One short answer, with no lobby and no vote.',
      settings: {},
    },
  ],
  mostSeats: 0,

  // Seats come only with a question that `auto` sent here. They do not sit, but say which models may be used.
  cast: ({ seats, chair, model }, { defaultModels }) => ({
    seats: [],
    chair: filledBy(chair, model, chairAmong(seats ? modelsOf(seats) : defaultModels)),
  }),
};
