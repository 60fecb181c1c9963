export interface SearchTerm {
  /** A word, or several that must stand together. */
  phrase: string;
  excluded: boolean;
}

/** A phone's keyboard curls the quotes, and a phrase left open runs to the end. */
const TERM = /(?<minus>-?)(?:["“”„«»](?<quoted>[^"“”„«»]*)["“”„«»]?|(?<word>[^\s"“”„«»]+))/g;

const QUESTION = /^(?:what|who|why|when|where|which|how|did|have|was|were)\s/i;
/** What a question asks of a record. Few sessions say these words, and none needs to. */
const ASKING =
  /^(?:decided?|decisions?|(?:dis)?agreed?|object(?:ed|ions?)?|dissent(?:ed)?|say|said|right|wrong)[,;?.]*$/i;

/**
 * Postgres's own `websearch_to_tsquery` would want every term in one passage. Taken apart, the terms
 * are each looked for in the whole of a session.
 */
export function termsOf(search: string): SearchTerm[] {
  const isQuestion = QUESTION.test(search);
  return [...search.matchAll(TERM)]
    .filter(([typed]) => !(isQuestion && ASKING.test(typed)))
    .map(({ groups = {} }) => ({
      phrase: groups.quoted ?? groups.word ?? '',
      excluded: groups.minus === '-',
    }));
}
