import assert from 'node:assert';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';

/** For property tests of parsers. Random bytes never get past a parser's first check, and these do. */

/** A text of these pieces in any order, with now and then a character from anywhere. */
export function textOf(pieces: readonly string[], maxLength = 10): fc.Arbitrary<string> {
  const stray = fc.string({ unit: 'binary', maxLength: 1 });
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...pieces), weight: 20 },
    fc.oneof(stray, fc.constantFrom('\0', '\ud83d')),
  );
  return fc.array(piece, { maxLength, size: 'max' }).map((parts) => parts.join(''));
}

/** A sound text with a few characters at one place replaced. */
export const damagedText = (sound: fc.Arbitrary<string>, by: fc.Arbitrary<string>) =>
  fc.tuple(sound, fc.noBias(fc.nat()), fc.nat(4), by).map(([text, place, cut, put]) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + put + text.slice(at + cut);
  });

const AWKWARD = [null, '', ' ', 0, -1, 1.5, 1e308, true, [], {}, '__proto__', 'constructor'];
export const anyJson = fc.oneof(
  fc.constantFrom<unknown>(...AWKWARD),
  fc.jsonValue({ maxDepth: 2 }),
);

function placesIn(value: unknown): [holder: object, key: string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => [[value, key], ...placesIn(item)]);
}

/** A sound value with one of its parts, at any depth, replaced, left out or renamed. */
export function damaged(sound: fc.Arbitrary<unknown>, by = anyJson): fc.Arbitrary<unknown> {
  const how = fc.constantFrom('replace', 'replace', 'replace', 'omit', 'rename');
  const name = fc.constantFrom('other', '', '__proto__', 'toString', 'a.b[0]');
  return fc.tuple(sound, fc.noBias(fc.nat()), how, by, name).map(([value, at, act, put, key]) => {
    const root: unknown = JSON.parse(JSON.stringify(value));
    const places = placesIn(root);
    const [holder, own] = places[at % places.length] ?? [{}, ''];
    const was: unknown = Reflect.get(holder, own);
    Reflect.deleteProperty(holder, own);
    if (act === 'replace') Reflect.set(holder, own, put);
    if (act === 'rename') Reflect.defineProperty(holder, key, { value: was, enumerable: true });
    return JSON.parse(JSON.stringify(root)) as unknown;
  });
}

/**
 * Holds a seeded property whose check gives a word for how each case came out. Every one of `outcomes`
 * must be in some case's word, which shows that the cases reach the branches that they are meant to.
 */
export async function reaching<T>(
  outcomes: readonly string[],
  cases: fc.Arbitrary<T>,
  check: (input: T) => string | Promise<string>,
  numRuns = 300,
): Promise<void> {
  const seen = new Set<string>();
  const property = fc.asyncProperty(cases, async (input) => void seen.add(await check(input)));
  await fc.assert(property, { seed: 1, numRuns, includeErrorInReport: true });
  const missed = outcomes.filter((outcome) => ![...seen].some((one) => one.includes(outcome)));
  assert.deepEqual(missed, [], `No case came out as: ${missed.join('; ')}`);
}

type Attempt<T> = { value: T; refusal?: undefined } | { value?: undefined; refusal: Error };

/** What a parser gives, or how it refuses. Any other exception is a fault, and fails the property. */
export async function attempt<T>(
  parse: () => T | Promise<T>,
  isRefusal: (error: Error) => boolean,
): Promise<Attempt<T>> {
  try {
    return { value: await parse() };
  } catch (error) {
    if (error instanceof Error && isRefusal(error)) return { refusal: error };
    throw error;
  }
}

/** Stops work that never yields. It is for work of milliseconds that would take hours if done badly. */
export const beforeDeadline = <T>(work: () => T): T =>
  runInNewContext('work()', { work }, { timeout: 45_000 }) as T;
