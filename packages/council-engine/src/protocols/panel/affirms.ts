import { seatName } from '../../session/queries';
import type { SessionState } from '../../session/state';

/** What is needed to tell a speaker's own voice from others'. */
export interface Voices {
  otherNames: readonly string[];
  /** Text that the speaker may be repeating: the question and the brief. */
  sources: readonly string[];
}

const NOT_WORD_BEFORE = String.raw`(?<![\p{L}\p{N}]|[\p{L}\p{N}][-/])`;
const NOT_WORD_AFTER = String.raw`(?![\p{L}\p{N}]|[-/][\p{L}\p{N}])`;

const QUOTED = [
  /```[\s\S]*?(?:```|$)/g,
  /`[^`\n]*`/g,
  /^\s*>.*$/gm,
  /~~.*?~~/g,
  /"[^"\n]*"|“[^“”\n]*”|«[^«»\n]*»/g,
  /(?<![\p{L}\p{N}])['‘](?:[^'‘’\n]|['’]\p{L})*['’](?![\p{L}\p{N}])/gu,
];
const CONDITIONAL =
  /\b(?:if|unless|once|when|until|whether|provided|providing|assuming|pending|subject to|(?:as|so) long as|on condition|conditional(?:ly)?|contingent|only (?:after|with)|would|could|might|may|maybe|perhaps)\b/i;
const NOT_YET =
  /\b(?:before|will be|too (?:early|soon)|premature|almost|nearly|yet to|wait(?:ing)?)\b/i;
const NEGATION =
  /\b(?:not|no|never|cannot|neither|nor|none|nobody|nothing|without|hardly|far from|refuse|unable|withh[eo]ld|withdraw|doubt|against|rather than|instead of)\b|n['’]t\b/i;
const HARMLESS_NEGATION =
  /\b(?:no|without)(?: \w+){0,2} (?:concerns?|objections?|issues?|blockers?|reservations?)\b/gi;
const TAKEN_BACK = /^\W*(?:no\b(?! \w)|not\b|never\b|(?:is|was)(?: not|n['’]t))/i;
const REPORTED =
  /\b(?:said|says|wrote|writes|claim(?:s|ed)|stated|according to|the (?:key)?word)\b/i;
const FOR_ANOTHER = /\b(?:on behalf of|on \w+['’]s behalf|(?:for|as) the (?:moderator|chair))\b/i;

/** A sentence this much longer than the phrase is a copy, not a coincidence. */
const ECHO_EXTRA_WORDS = 3;

const escaped = (literal: string) => literal.replace(/[\\^$.*+?()[\]{}|/]/g, String.raw`\$&`);
const words = (value: string) => value.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * Whether the speech states the whole phrase in the speaker's own voice: not negated, asked,
 * conditional or quoted. In doubt it says no, since a missed keyword costs a turn and a false one
 * ends a meeting.
 */
export function affirms(speech: string, phrase: string, voices: Voices): boolean {
  const upperCase = phrase === phrase.toUpperCase();
  const body = escaped(phrase).replace(/\s+/g, String.raw`\s+`);
  const pattern = new RegExp(NOT_WORD_BEFORE + body + NOT_WORD_AFTER, upperCase ? 'u' : 'iu');

  return ownSentences(speech, voices.otherNames).some((sentence) => {
    const match = pattern.exec(sentence);
    if (!match) return false;
    const before = sentence.slice(0, match.index).replace(HARMLESS_NEGATION, '');
    const after = sentence.slice(match.index + match[0].length);
    const hedged =
      after.includes('?') ||
      [NEGATION, NOT_YET, REPORTED].some((sign) => sign.test(before)) ||
      [CONDITIONAL, FOR_ANOTHER].some((sign) => sign.test(`${before} ${after}`)) ||
      TAKEN_BACK.test(after);
    return !hedged && !isEcho(sentence, phrase, voices.sources);
  });
}

export function affirmsAny(
  state: SessionState,
  seatId: string,
  speech: string,
  phrases: readonly string[],
): boolean {
  const others = state.seats.filter(({ id }) => id !== seatId).map(({ id }) => seatName(state, id));
  const otherNames = seatId === 'moderator' ? others : [...others, 'Moderator'];
  const voices = { otherNames, sources: [state.question, state.brief] };
  return phrases.some((phrase) => affirms(speech, phrase, voices));
}

function ownSentences(speech: string, otherNames: readonly string[]): string[] {
  const unquoted = QUOTED.reduce((rest, quoted) => rest.replace(quoted, ' '), speech);
  const plain = unquoted.replace(/[*_]/g, '');

  // A line that opens with another seat's name and a colon starts that seat's script.
  const names = otherNames.map(escaped).join('|');
  const label = new RegExp(
    String.raw`^[ \t#-]*(?:\[(?:${names})\]|(?:${names})(?: \(.*\))? ?:)`,
    'im',
  );
  const [own = ''] = otherNames.length > 0 ? plain.split(label) : [plain];
  return own.split(/(?<=[.!?])\s+|\n+/);
}

function isEcho(sentence: string, phrase: string, sources: readonly string[]): boolean {
  const said = words(sentence);
  if (said.length < words(phrase).length + ECHO_EXTRA_WORDS) return false;
  return sources.some((source) => words(source).join(' ').includes(said.join(' ')));
}
