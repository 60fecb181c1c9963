export interface SearchTerm {
  /** A word, or several that must stand together. */
  phrase: string;
  excluded: boolean;
}

/** A phone's keyboard curls the quotes, and a phrase left open runs to the end. */
const TERM = /(?<minus>-?)(?:["“”„«»](?<quoted>[^"“”„«»]*)["“”„«»]?|(?<word>[^\s"“”„«»]+))/g;

/**
 * Postgres's own `websearch_to_tsquery` would want every term in one passage. Taken apart, the terms
 * are each looked for in the whole of a session.
 */
export function termsOf(search: string): SearchTerm[] {
  return [...search.matchAll(TERM)].map(({ groups = {} }) => ({
    phrase: groups.quoted ?? groups.word ?? '',
    excluded: groups.minus === '-',
  }));
}
