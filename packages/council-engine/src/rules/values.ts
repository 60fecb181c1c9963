import { clip, escapeForPattern, sameText } from '../input/text';
import { numbersIn, tidy } from './numbers';
import type { Measure, Value } from './rule-set';

/** A problem reads on from the name of its field. */
export type ReadValue = { value: Value } | { problem: string };

const LONGEST = 80;
/** Past this, a bare number for a ratio was more likely meant as a percentage. */
const LARGEST_RATIO = 5;
const MINUS = /^[-−–]/;
const CURRENCY = String.raw`[£$€¥]|us\$|gbp|usd|eur|pounds?|dollars?|euros?`;
const POINTS = String.raw`(?:percentage )?points?|pts?|pp`;

const BOOLEANS = new Map([
  ...['yes', 'y', 'true', '1'].map((word) => [word, true] as const),
  ...['no', 'n', 'false', '0'].map((word) => [word, false] as const),
]);

const EXPECTED: Record<Measure['type'], string> = {
  number: 'one number',
  percent: 'one percentage, such as 15%',
  ratio: 'one ratio, such as 0.95 or 95%',
  money: 'one amount, such as £420k or 420,000',
  boolean: 'yes or no',
  choice: 'one of',
};

/** What someone typed for a field, or a file gave for it. It never guesses. */
export function readValue(measure: Measure, given: Value): ReadValue {
  const { type, choices = [] } = measure;
  const expected = `must be ${type === 'choice' ? `one of ${choices.join(', ')}` : EXPECTED[type]}`;
  const typed = String(given).trim().replace(/\s+/g, ' ').replace(/\.$/, '');
  const read = typed.length <= LONGEST ? valueOf(measure, typed, given) : undefined;
  return read ?? { problem: `${expected}, not “${clip(typed, 40)}”` };
}

function valueOf(measure: Measure, typed: string, given: Value): ReadValue | undefined {
  if (measure.type === 'boolean' || measure.type === 'choice') {
    const value =
      measure.type === 'boolean'
        ? BOOLEANS.get(typed.toLowerCase())
        : measure.choices?.find((choice) => sameText(choice.replace(/\.$/, ''), typed));
    return value === undefined ? undefined : { value };
  }
  return typeof given === 'number' ? numberOf(measure, given, false) : typedNumber(measure, typed);
}

function typedNumber(measure: Measure, typed: string): ReadValue | undefined {
  const { type, unit } = measure;
  const [number] = numbersIn(typed);
  if (!number || (number.percent && type !== 'percent' && type !== 'ratio')) return undefined;

  const own = unit && `${escapeForPattern(unit.replace(/s$/, ''))}s?`;
  const marks = [own, type === 'money' && CURRENCY, type === 'percent' && POINTS].filter(Boolean);
  const mark = `(?:${marks.join('|')})?`;
  const before = typed.slice(0, number.start).replaceAll(' ', '');
  const isAlone =
    new RegExp(`^(?:[-−–+]?${mark}|${mark}[-−–+])$`, 'i').test(before) &&
    new RegExp(`^${mark}$`, 'i').test(typed.slice(number.end).trim());
  if (!isAlone) return undefined;

  const written = typed.slice(number.start, number.end);
  if (type === 'money' && /^[1-9]\d{0,2}\.\d{3}$/.test(written))
    return { problem: `“${written}” is ambiguous: write ${written.replace('.', ',')} or round it` };
  if (type !== 'money' && /\d ?m$/i.test(written))
    return { problem: `“${written}” is ambiguous: write the number in full` };
  const sign = Array.from(before).some((character) => MINUS.test(character)) ? -1 : 1;
  return numberOf(measure, sign * number.size, number.percent);
}

function numberOf({ type, min, max }: Measure, number: number, percent: boolean): ReadValue {
  if (type === 'ratio' && !percent && number > LARGEST_RATIO)
    return { problem: `${number} is ambiguous: write ${number}% or ${tidy(number / 100)}` };
  const value = tidy(type === 'ratio' && percent ? number / 100 : number);
  if (min !== undefined && value < min) return { problem: `must be at least ${min}, not ${value}` };
  if (max !== undefined && value > max) return { problem: `must be at most ${max}, not ${value}` };
  return { value };
}

/** In a form that `readValue` reads back as the same value. */
export function describeValue({ type, unit }: Measure, value: Value): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return value;
  const digits = value.toLocaleString('en-US', { maximumSignificantDigits: 12 });
  if (unit) return `${digits} ${value === 1 ? unit.replace(/s$/, '') : unit}`;
  if (type === 'ratio' && value > LARGEST_RATIO) return `${tidy(value * 100)}%`;
  return type === 'percent' ? `${digits}%` : digits;
}
