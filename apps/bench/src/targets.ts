import { median } from './benchmark';

/** What was measured, and its figure in each run. */
export type Series = readonly [name: string, runs: readonly number[]];

export interface Comparison {
  measure: string;
  unit: string;
  ours: Series;
  baseline: Series;
  /** The target, as a ratio of the medians. */
  atMost: number;
}

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export function show([name, runs]: Series, unit: string): void {
  const [middle, least, most] = [median(runs), Math.min(...runs), Math.max(...runs)].map((one) =>
    figure.format(one),
  );
  const spread = runs.length > 1 ? ` (${least} to ${most} in ${runs.length} runs)` : '';
  console.log(`  ${name}: ${middle} ${unit}${spread}`);
}

/** Prints both sides, and gives a line if the target was missed. A side with no figure is a miss. */
export function compare({ measure, unit, ours, baseline, atMost }: Comparison): string[] {
  console.log(`\n${measure}`);
  show(ours, unit);
  show(baseline, unit);
  const ratio = median(ours[1]) / median(baseline[1]);
  const verdict = `${ratio.toFixed(2)} times the baseline; the target is at most ${atMost}.`;
  console.log(`  ${verdict}`);
  return ratio <= atMost ? [] : [`${measure}: ${verdict}`];
}
