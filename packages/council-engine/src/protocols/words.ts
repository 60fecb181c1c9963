/** Matches any of these, each a regular expression, as a whole word or phrase in any case. */
export const anyWord = (...words: string[]): RegExp =>
  new RegExp(`(?<![\\p{L}\\p{N}_])(?:${words.join('|')})(?![\\p{L}\\p{N}_])`, 'iu');

const ASKS = 'should|shall|what|which|who|when|where|why|how';
const MAY_ASK = "is|are|was|do|does|did|can|could|would|will|must|has|have|we|i|our|my|let[’']s";
const TELLS =
  '(?:design|build|write|draft|plan|review|compare|evaluate|decide|choose|pick|help|find|create) (?:an?|the|our|my|this|me|us|between|whether)';

const PLAIN_START = new RegExp(`^(?:${ASKS}|${TELLS}|brainstorm|stress[- ]test)\\b`, 'i');
const LIKELY_START = new RegExp(`^(?:${MAY_ASK})\\b`, 'i');
const CAPITALISED = /^\p{Lu}(?:\p{Ll}|\s)/u;
const SET_APART = /^(?:[ \t]*[:;\n]|\.\s|\s+[-–—]\s)\s*/;

export const startsAQuestion = (text: string): boolean =>
  PLAIN_START.test(text) || LIKELY_START.test(text);

/**
 * The rest of a text, if its first word is a command and not the start of its sentence: "deep" is one
 * in "deep Should we move?", but not in "Deep learning or trees?". `isCommand` knows the other commands.
 */
export function afterCommand(
  text: string,
  word: string,
  isCommand: (rest: string) => boolean,
): string | undefined {
  const after = text.slice(word.length);
  if (SET_APART.test(after)) return after.replace(SET_APART, '') || undefined;

  const isLowerCase = word === word.toLowerCase();
  const [gap] = (isLowerCase ? /^,?\s+/ : /^\s+/).exec(after) ?? [];
  if (!gap) return undefined;
  const rest = after.slice(gap.length);
  const signs = [LIKELY_START.test(rest), CAPITALISED.test(rest)];
  // A capital suggests that the sentence has begun already, so one sign is not enough.
  const startsAfresh = isLowerCase ? signs.some(Boolean) : signs.every(Boolean);
  return startsAfresh || PLAIN_START.test(rest) || isCommand(rest) ? rest : undefined;
}
