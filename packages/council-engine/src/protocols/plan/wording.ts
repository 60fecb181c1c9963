import { termsOf } from '../../offline/terms';
import { anyWord } from '../words';

const CLAUSE_END = /[.,;:!?()\n—]|\b(?:and|but|then|so|until|before|after|while|because)\b/i;

/** What follows one of these in a clause is what a plan turns away from. */
const AGAINST = anyWord(
  'not|no|never|nor|without|instead of|rather than|cannot',
  "(?:do|does|wo|ca|should|must)n[’']t",
  '(?:avoid|abandon|cancel|reject|halt)(?:s|l?ed|l?ing)?',
  '(?:stop|drop|scrap|skip)(?:s|ped|ping)?',
  '(?:postpon|remov|retir)(?:es?|ed|ing)',
);

/** "From A to B" is against A, which tells it from "from B to A". */
const LEAVES = /\b(?:from|off) (.{1,80}?) (?:to|onto|into)\b/gi;

/** For each key word's stem, the clauses that are for it, less those that are against it. */
function leaningsOf(text: string): Map<string, number> {
  const leanings = new Map<string, number>();
  function count(words: string, lean: number): void {
    for (const term of termsOf(words).keys()) leanings.set(term, (leanings.get(term) ?? 0) + lean);
  }
  for (const clause of text.split(CLAUSE_END)) {
    const [affirmed = '', ...denied] = clause.split(AGAINST);
    count(affirmed.replace(LEAVES, ' '), 1);
    for (const [, left = ''] of affirmed.matchAll(LEAVES)) count(left, -1);
    count(denied.join(' '), -1);
  }
  return leanings;
}

export interface Wording {
  text: string;
  leanings: ReadonlyMap<string, number>;
}

/** Reading a text is the slow part, so it is done once, however many it is compared with. */
export const wordingOf = (text: string): Wording => ({ text, leanings: leaningsOf(text) });

const dot = (a: Wording, b: Wording) =>
  [...a.leanings].reduce((sum, [term, lean]) => sum + lean * (b.leanings.get(term) ?? 0), 0);

/** The cosine between two texts' leanings. Texts that pull opposite ways get 0, as do unrelated ones. */
export function wordingSimilarity(a: Wording, b: Wording): number {
  if (a.text === b.text) return 1;
  const shared = dot(a, b);
  return shared > 0 ? shared / Math.sqrt(dot(a, a) * dot(b, b)) : 0;
}
