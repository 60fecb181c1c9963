/** Numbers as people write them: 15%, £420k, 1,200, 7,5, fifteen, a sixth month. English words only. */

export interface Written {
  /** Without its sign, and with any "k" or "million" worked in. */
  size: number;
  start: number;
  end: number;
  /** Whether a per cent sign or its word follows. */
  percent: boolean;
}

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
const ORDINALS =
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth';

const counted = (words: string, first: number, step = 1) =>
  words.split(' ').map((word, index) => [word, first + index * step] as const);

const WORDS = new Map([...counted(UNITS, 0), ...counted(TENS, 20, 10), ...counted(ORDINALS, 1)]);
const SCALES = new Map(
  Object.entries({ k: 1e3, thousand: 1e3, m: 1e6, million: 1e6, bn: 1e9, billion: 1e9 }),
);

const either = (words: string) => `(?:${words.replaceAll(' ', '|')})\\b`;
const UNDER_100 = `(?:${either(TENS)}(?:[- ]${either(UNITS)})?|${either(UNITS)})`;
const UNDER_1000 = `(?:(?:a|${UNDER_100}) hundred\\b(?: (?:and )?${UNDER_100})?|${UNDER_100})`;
// Not "a third" or "third-party".
const ORDINAL = `(?<!\\ba |one[- ])${either(ORDINALS)}(?![- ]part)`;
const DIGITS = String.raw`\d{1,3}(?:[\u00a0\u202f' ]\d{3})+(?![\d%])(?:[.,]\d+)?|\d+(?:[.,]\d+)*|\.\d+`;

const NUMBER = new RegExp(
  String.raw`(?:(?<![\d.])(?<digits>${DIGITS})|\b(?<words>${UNDER_1000}|${ORDINAL}|a(?= (?:thousand|[mb]illion))))` +
    String.raw`(?: ?(?<scale>${[...SCALES.keys()].join('|')})\b)?(?<percent> ?(?:%|per ?cent\b|pct\b))?`,
  'gi',
);

/** Binary fractions make 0.07 × 100 a little over 7, which would trip a threshold of 7. */
export const tidy = (value: number): number => Number(value.toPrecision(12)) + 0;

/** Commas group thousands where they can, as in "1,200". Any other, as in "7,5", is the point. */
function fromDigits(written: string): number {
  const digits = written.replace(/[\s']/g, '');
  if (/^[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?$/.test(digits))
    return Number(digits.replaceAll(',', ''));
  if (/^\d{1,3}(?:\.\d{3})+(?:\.\d{3}|,\d+)$/.test(digits))
    return Number(digits.replaceAll('.', '').replace(',', '.'));
  return Number(digits.replace(',', '.'));
}

function fromWords(written: string): number {
  const words = written.toLowerCase().split(/[- ]/);
  return words.reduce(
    (sum, word) =>
      word === 'hundred' ? sum * 100 : sum + (word === 'a' ? 1 : (WORDS.get(word) ?? 0)),
    0,
  );
}

export function numbersIn(text: string): Written[] {
  return Array.from(text.matchAll(NUMBER), ({ 0: whole, index: start, groups = {} }) => {
    const { digits, words = '', scale = '', percent } = groups;
    const bare = digits === undefined ? fromWords(words) : fromDigits(digits);
    const size = tidy(bare * (SCALES.get(scale.toLowerCase()) ?? 1));
    return { size, start, end: start + whole.length, percent: percent !== undefined };
  }).filter(({ size }) => Number.isFinite(size));
}
