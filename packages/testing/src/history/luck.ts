import { createHash } from 'node:crypto';

/** Draws that the seed alone decides. */
export function luckOf(seed: string) {
  let drawn = 0;
  const draw = () =>
    createHash('sha256').update(`${seed}/${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  return {
    chance: (probability: number) => draw() < probability,
    between: (least: number, most: number) => least + draw() * (most - least),
    /** Mostly near the typical figure, and now and then several times it. */
    around: (typical: number) => typical * (draw() / (1 - draw() * 0.97) + 0.3),
    pick: <T>([first, ...rest]: readonly [T, ...T[]]): T =>
      rest[Math.floor(draw() * (rest.length + 1))] ?? first,
  };
}
export type Luck = ReturnType<typeof luckOf>;
