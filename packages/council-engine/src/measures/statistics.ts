export const sum = (figures: readonly number[]): number =>
  figures.reduce((total, figure) => total + figure, 0);

/** Agreement on options, from how many back each: the leading option's share. */
export const leadingShare = (counts: readonly number[]): number =>
  Math.max(...counts) / sum(counts);

/**
 * Agreement on an ordered scale, from how many chose each of its points: Tastle and Wierman's
 * 1 + Σ p log₂(1 − |point − mean| / width).
 */
export function tastleWierman(counts: readonly number[]): number {
  const shares = counts.map((count) => count / sum(counts));
  const mean = sum(shares.map((share, point) => share * point));
  const width = counts.length - 1;
  const terms = shares.map((share, point) =>
    share === 0 ? 0 : share * Math.log2(1 - Math.abs(point - mean) / width),
  );
  return 1 + sum(terms);
}

/** The place of the count that is greater than every other, if there is one. */
export function leaderOf(counts: readonly number[]): number | undefined {
  const most = Math.max(...counts);
  const place = counts.indexOf(most);
  return most > 0 && place === counts.lastIndexOf(most) ? place : undefined;
}
