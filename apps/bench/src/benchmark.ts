export interface Setting {
  postgresUrl: string;
  redisUrl: string;
  /** How many make up the history that `analytics` reads. */
  sessions: number;
}

/** Prints its figures, and gives a line for each target that it missed. */
export type Benchmark = (setting: Setting) => Promise<string[]>;

/** By nearest rank. */
export function percentile(figures: readonly number[], share: number): number {
  return figures.toSorted((a, b) => a - b)[Math.ceil(share * figures.length) - 1] ?? NaN;
}

export const median = (figures: readonly number[]): number => percentile(figures, 0.5);

export async function millisecondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** One after another, so that no run slows the next. */
export async function repeat<T>(times: number, run: (at: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (let at = 0; at < times; at++) results.push(await run(at));
  return results;
}
