import { sentencesIn } from '../../input/sentences';
import { escapeForPattern } from '../../input/text';
import { seatName, wholeBrief } from '../../session/queries';
import type { SessionState } from '../../session/state';

/** What is needed to tell a speaker's own voice from others'. */
export interface Voices {
  otherNames: readonly string[];
  /** Text that the speaker may be repeating: the question and the brief. */
  sources: readonly string[];
}

const NOT_WORD_BEFORE = String.raw`(?<![\p{L}\p{N}]|[\p{L}\p{N}][-/])`;
const NOT_WORD_AFTER = String.raw`(?![\p{L}\p{N}]|[-/][\p{L}\p{N}])`;

// A turn is anyone's text, so no pattern here may scan the rest of it from every position.
const QUOTED = [
  /```[\s\S]*?(?:```|$)/g,
  /`[^`\n]*`/g,
  /^[ \t]*>.*$/gm,
  /~~.*?~~/g,
  /"[^"]*"|“[^“”]*”|«[^«»]*»/g,
  /(?<![\p{L}\p{N}])['‘](?:[^'‘\n]|(?<=\p{L})'(?=\p{L}))*'(?![\p{L}\p{N}])/gu,
];
/** A line break in the middle of a sentence, as in text that was wrapped by hand. */
const SOFT_BREAK = /(?<=[\p{Ll},:]|NOT)\n(?![\s#-])|\n(?=\p{Ll})/gu;
const CONDITIONAL =
  /\b(?:if|unless|once|when|until|whether|provided|providing|assuming|pending|subject to|(?:as|so) (?:long|soon) as|on (?:the |one )?condition|with conditions|(?:conditional|provisional|tentative|partial)(?:ly)?|contingent|in part|partly|except|only (?:after|with)|would|'d|could|might|(?<!\b(?:in|by|for|of|from|\d+) )may|maybe|perhaps|probably)\b/i;
const NOT_YET =
  /\b(?:before|after|be|get(?:s|ting)?|needs?|lacks?|please|reply|hope|wants?|wish|too (?:early|soon)|premature|almost|nearly|yet to|a?wait(?:s|ing)?)\b/i;
const NEGATION =
  /\b(?:not|no|never|cannot|can ?t|do ?nt|neither|nor|none|nobody|nothing|without|hardly|far from|refuse|decline|oppose|unable|withh[eo]ld|withdraw|retract|doubt|against|rather than|instead of)\b|n't\b/i;
const HARMLESS_NEGATION =
  /\b(?:no|without)(?: \w+){0,2} (?:concerns?|objections?|issues?|blockers?|reservations?)\b/gi;
const TAKEN_BACK =
  /^\W*(?:no\b(?! \w)|(?:not|never|or|after|false|denied|to disagree|with (?:none|nothing|nobody|neither|no one))\b|(?:is|was)(?: not|n't| premature| too))/i;
const REPORTED =
  /\b(?:said|says|saying|wrote|writes|claim(?:s|ed)|state[sd]|thinks|according to|the (?:key)?word)\b/i;
const FOR_ANOTHER =
  /\b(?:on behalf of|on (?:the )?\w+'s behalf|(?:for|as) the (?:moderator|chair))\b/i;

/** A sentence this much longer than the phrase is a copy, not a coincidence. */
const ECHO_EXTRA_WORDS = 3;

const words = (value: string) => value.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const straightened = (value: string) => value.replaceAll('’', "'");
const unemphasised = (value: string) => value.replace(/[*_]/g, '');

/**
 * Whether the speech states the whole phrase in the speaker's own voice: not negated, asked,
 * conditional or quoted. In doubt it says no, since a missed keyword costs a turn and a false one
 * ends a meeting.
 */
export function affirms(speech: string, phrase: string, voices: Voices): boolean {
  const upperCase = phrase === phrase.toUpperCase();
  const body = escapeForPattern(unemphasised(straightened(phrase)));
  const pattern = new RegExp(NOT_WORD_BEFORE + body + NOT_WORD_AFTER, upperCase ? 'u' : 'iu');
  const names =
    voices.otherNames.map((name) => escapeForPattern(straightened(name))).join('|') || '(?!)';
  const byAnother = new RegExp(
    `${NOT_WORD_BEFORE}(?:${names})(?: has| have)?(?: already)? $`,
    'iu',
  );

  const stated = ownSentences(speech, names).filter((sentence) => {
    const match = body && pattern.exec(sentence);
    if (!match) return false;
    const before = sentence.slice(0, match.index).replace(HARMLESS_NEGATION, '');
    const after = sentence.slice(match.index + match[0].length);
    const hedged =
      after.includes('?') ||
      [NEGATION, NOT_YET, REPORTED, byAnother].some((sign) => sign.test(before)) ||
      [CONDITIONAL, FOR_ANOTHER].some((sign) => sign.test(`${before} ${after}`)) ||
      TAKEN_BACK.test(after);
    return !hedged;
  });
  if (stated.length === 0) return false;

  const sources = voices.sources.map((source) => words(source).join(' '));
  return [...new Set(stated)].some((sentence) => !isEcho(sentence, phrase, sources));
}

export function affirmsAny(
  state: SessionState,
  seatId: string,
  speech: string,
  phrases: readonly string[],
): boolean {
  const others = state.seats.filter(({ id }) => id !== seatId).map(({ id }) => seatName(state, id));
  const otherNames = seatId === 'moderator' ? others : [...others, 'Moderator'];
  const voices = { otherNames, sources: [state.question, wholeBrief(state)] };
  return phrases.some((phrase) => affirms(speech, phrase, voices));
}

/** `names` is a pattern for the other seats' names. */
function ownSentences(speech: string, names: string): string[] {
  const unquoted = QUOTED.reduce((rest, quoted) => rest.replace(quoted, ' '), straightened(speech));

  // A line that opens with another seat's name and a colon starts that seat's script.
  const label = new RegExp(
    String.raw`^[ \t#-]*(?:\[(?:${names})\]|(?:${names})(?: \(.*\))? ?:)`,
    'im',
  );
  const [own = ''] = unemphasised(unquoted).split(label);
  return own.replace(SOFT_BREAK, ' ').split('\n').flatMap(sentencesIn);
}

function isEcho(sentence: string, phrase: string, sources: readonly string[]): boolean {
  const said = words(sentence);
  if (said.length < words(phrase).length + ECHO_EXTRA_WORDS) return false;
  return sources.some((source) => source.includes(said.join(' ')));
}
