import { z } from 'zod';
import { Computation, ContextSource, SeatRole } from '../terms';
import { event, flag, id, prose } from './define';

export const STAGES = [
  event(
    'stage.opened',
    {
      name: z.string(),
      title: z.string(),
      role: SeatRole,
      /** Where the council's seats are asked, the stage is also a round. */
      round: z.int().optional(),
      sealed: flag,
      /** The seats that sit it out. */
      except: z.array(id),
      /** These four are as in `Stage`. */
      only: z.array(id).optional(),
      times: z.int().optional(),
      race: flag,
      tolerant: flag,
    },
    {},
  ),
  /** `reveals` is set where the stage was sealed. `backs` is as in `openings.revealed`. */
  event('stage.closed', { reveals: flag, backs: z.record(id, id) }, {}),
  /** The rounds that the moderator added follow, as open discussion. */
  event('stages.ended', {}, {}),
  /** Only the moderator's has parts. The others are read from the brief, or from the chair's turn. */
  event('context.set', { source: ContextSource, turnId: id.optional() }, { text: prose }),
  event('computation.recorded', Computation.shape, {}),
] as const;
