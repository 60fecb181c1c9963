import { z } from 'zod';
import { castInTurn } from '../council/casting';
import type { SeatSpec } from '../council/seat-spec';
import { plural } from '../input/text';
import type { SetUp } from './set-up';
import { NO_ROUNDS, turnTimeoutSeconds } from './settings';
import { tokensIn, type Batch } from './workload';

interface Step {
  title: string;
  /** The cap that its instruction gives, from which its cost is estimated. */
  words: number;
}

interface Described extends Pick<SetUp, 'id' | 'version' | 'name' | 'description'> {
  /** Those that sit unless a council lists its own. */
  seats: readonly SeatSpec[];
  /** Each under the name of its form. */
  stages: readonly (Step & { name: string })[];
  conclusion: Step;
}

/** The set-up of a protocol that asks every seat in each stage, and then the chair. Spread it to change any part. */
export function stagedSetUp({ seats: own, stages, conclusion, ...named }: Described): SetUp {
  const { id, name, description } = named;
  return {
    ...named,
    calls: plural(own.length * stages.length + 1, 'call'),
    presets: [{ id, name, description, settings: {} }],
    settings: z.strictObject({ turnTimeoutSeconds }),
    settle: (settings) => ({ ...NO_ROUNDS, turnTimeoutSeconds: settings.turnTimeoutSeconds }),
    cast: (lineup, supply) => castInTurn(lineup, supply, own),
    outline: () => ({
      stages: stages.map((stage) => ({ name: stage.name, title: stage.title })),
      conclusion: conclusion.title,
      fewestSeats: Math.min(stages.length, 1),
    }),
    workload(_, { seats, chair, voices, briefTokens }) {
      const batches: Batch[] = [];
      let reads = briefTokens;
      // One voice has no peers to read.
      for (const { words } of voices > 1 ? stages : stages.slice(0, 1)) {
        batches.push({ by: seats, reads, writes: tokensIn(words) });
        reads += voices * tokensIn(words);
      }
      batches.push({ by: [chair], reads, writes: tokensIn(conclusion.words) });
      return { batches, ballotReads: reads };
    },
  };
}
