/**
 * What a release promises, as sorted lines of `PLACE: FACT | FACT`. A later release may add places
 * and facts. It may not drop one, nor ask more of what a program sends.
 */
export type Facts = Map<string, Set<string>>;

export function addFacts(facts: Facts, place: string, ...more: string[]): void {
  facts.set(place, new Set([...(facts.get(place) ?? []), ...more]));
}

export const toLines = (facts: Facts): string =>
  [...facts]
    .map(([place, all]) => `${place}: ${[...all].sort().join(' | ')}\n`)
    .sort()
    .join('');

function fromLines(text: string): Map<string, string[]> {
  const lines = text.matchAll(/^(.+?): (.+)$/gm);
  return new Map([...lines].map(([, place, facts]) => [place, facts.split(' | ')]));
}

const LIMIT = /^(at most|at least) (\S+)$/;
const isDemand = (fact: string) => fact.startsWith('needs ') || LIMIT.test(fact);

/** Whether a program that met the `released` demands meets this one. */
function wasMet(demand: string, released: string[]): boolean {
  const [, side, figure] = LIMIT.exec(demand) ?? [];
  if (!side) return released.includes(demand);
  return released.some((fact) => {
    const [, sideThen, then] = LIMIT.exec(fact) ?? [];
    return sideThen === side && (side === 'at most' ? +then <= +figure : +then >= +figure);
  });
}

/** A choice is kept by any string, and a whole number by any number. */
const isKept = (fact: string, today: string[]) =>
  today.includes(fact) ||
  (fact.startsWith('"') && today.includes('string') && !today.some((one) => one.startsWith('"'))) ||
  (fact === 'integer' && today.includes('number'));

/** Each promise in the `released` lines that `today`'s break, in words. */
export function whatWasLost(released: string, today: string): string[] {
  const now = fromLines(today);
  return [...fromLines(released)].flatMap(([place, then]) => {
    const facts = now.get(place);
    if (!facts) return `${place} is gone`;
    const lost = then.filter((fact) => !isDemand(fact) && !isKept(fact, facts));
    const asked = facts.filter((fact) => isDemand(fact) && !wasMet(fact, then));
    return [
      ...lost.map((fact) => `${place} has lost: ${fact}`),
      ...asked.map((fact) => `${place} asks for more: ${fact}`),
    ];
  });
}
