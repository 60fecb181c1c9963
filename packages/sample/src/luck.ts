import { createHash } from 'node:crypto';

/** Draws that the seed alone decides. */
export function luckOf(seed: string) {
  let drawn = 0;
  const draw = () =>
    createHash('sha256').update(`${seed}/${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  return {
    chance: (probability: number) => draw() < probability,
    /** Mostly near the typical figure, and now and then several times it. */
    around: (typical: number) => typical * (draw() / (1 - draw() * 0.97) + 0.3),
    below: (bound: number) => Math.floor(draw() * bound),
  };
}
export type Luck = ReturnType<typeof luckOf>;
