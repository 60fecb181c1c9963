import type { Model, Provider } from '@council/engine';

/** The limit on one call, where a provider takes one. */
export const MAX_SEARCHES = 4;

/** An allowance: no provider promises a size for one search's results. */
export const RESULT_TOKENS = 10_000;

/** Gemini takes no limit. */
const GEMINI_SEARCHES = 10;

const CANNOT_SEARCH = /^(gpt-4\.1-nano|gemma)/;

/** Before Gemini 3, a call that searches is billed once, however many queries it makes. */
export const isBilledPerCall = (id: string) => /^gemini-[12]\./.test(id);

/** What to reserve for a model's searches, or undefined if it cannot search. */
export function searchTerms(provider: Provider, id: string): Model['search'] {
  if (provider === 'compatible' || CANNOT_SEARCH.test(id)) return undefined;
  // Google does not charge for the results as input.
  if (provider === 'gemini')
    return { searches: isBilledPerCall(id) ? 1 : GEMINI_SEARCHES, input: 0 };
  // After each search the model reads all the results so far again.
  const readings = (MAX_SEARCHES * (MAX_SEARCHES + 1)) / 2;
  return { searches: MAX_SEARCHES, input: readings * RESULT_TOKENS };
}
