import { createHash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';

/** Draws from a seed. Each actor has a line of its own, so that their timing does not shift its draws. */
export function luckOf(...name) {
  let draws = 0;
  const fraction = () =>
    createHash('sha256')
      .update([...name, draws++].join())
      .digest()
      .readUInt32BE() /
    2 ** 32;
  return {
    oneIn: (count) => fraction() < 1 / count,
    oneOf: (items) => items[Math.floor(fraction() * items.length)],
    wait: (least, most) => setTimeout(least + fraction() * (most - least)),
    shuffle: (items) =>
      items
        .map((item) => ({ item, place: fraction() }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
  };
}
