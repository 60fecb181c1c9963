/** Prints its figures, and gives a line for each target that it missed. */
export type Benchmark = (setting: { postgresUrl: string; sessions: number }) => Promise<string[]>;

/** By nearest rank. */
export function percentile(figures: readonly number[], share: number): number {
  return figures.toSorted((a, b) => a - b)[Math.ceil(share * figures.length) - 1] ?? NaN;
}

export async function millisecondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
