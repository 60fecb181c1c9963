const TARGET_MS = 300;

/** One request's 95th percentile, in milliseconds, on a history and on one that is `growth` times smaller. */
export interface Timing {
  name: string;
  small: number;
  large: number;
}

export const ratioOf = ({ small, large }: Timing): number => large / small;

export function missesIn(timings: readonly Timing[], growth: number): string[] {
  return timings.flatMap((timing) => {
    const { name, large } = timing;
    return [
      !(large < TARGET_MS) &&
        `${name} took ${Math.round(large)} ms; the target is under ${TARGET_MS}.`,
      !(ratioOf(timing) <= growth) &&
        `${name} took ${ratioOf(timing).toFixed(1)} times as long on ${growth} times the data.`,
    ].filter((miss) => miss !== false);
  });
}
