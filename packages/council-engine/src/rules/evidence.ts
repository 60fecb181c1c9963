import { findQuote, type Quote } from '../input/quotes';
import { fieldFinder, type Fact, type Rejection } from './facts';
import { numbersIn, tidy } from './numbers';
import type { FactField, Value } from './rule-set';
import { readValue } from './values';

/** Facts read from a proposal's text. Each is kept only with the words that state it. */

/** What a model says that the proposal states. */
export interface Claim {
  field: string;
  value: string;
  quote: string;
}

export interface Reading {
  facts: Fact[];
  rejected: Rejection[];
}

/** Longer than any number is written. */
const MARGIN = 60;

/**
 * A number is read where it stands in the proposal, so that a quote cannot make 5 of 15 or 420 of 420k by
 * cutting it short. Its sign may be in the words, as in "falls by 6%".
 */
function holds(proposal: string, at: Quote, { type }: FactField, value: number): boolean {
  const from = Math.max(0, at.start - MARGIN);
  const [first, last] = [at.start - from, at.start - from + at.words.length];
  return numbersIn(proposal.slice(from, from + last + MARGIN)).some(
    ({ size, percent, start, end }) => {
      const meant = type === 'ratio' && percent ? tidy(size / 100) : size;
      return start < last && end > first && meant === Math.abs(value);
    },
  );
}

type Weighed = (Fact & { value: Value }) | Rejection;

function weigh(proposal: string, field: FactField, claim: Claim): Weighed {
  const found = findQuote(proposal, claim.quote);
  if (!found || !/[\p{L}\p{N}]/u.test(found.words)) return { field: field.id, why: 'no-quote' };
  const read = readValue(field, claim.value);
  if ('problem' in read) return { field: field.id, why: 'bad-value' };
  if (typeof read.value === 'number' && !holds(proposal, found, field, read.value))
    return { field: field.id, why: 'no-number' };
  return { field: field.id, value: read.value, quote: found.words };
}

/** What is left of the claims once code has looked for each in the proposal. */
export function verify(
  fields: readonly FactField[],
  proposal: string,
  claims: readonly Claim[],
): Reading {
  return settle(fields, claims, () => proposal);
}

function settle(
  fields: readonly FactField[],
  claims: readonly Claim[],
  sourceOf: (claim: Claim) => string,
): Reading {
  const outcomes = fields.flatMap((field): Weighed[] => {
    const weighed = claims
      .filter((claim) => claim.field === field.id)
      .map((claim) => weigh(sourceOf(claim), field, claim));
    const sound = weighed.filter((one) => 'value' in one);
    if (new Set(sound.map(({ value }) => value)).size > 1)
      return [{ field: field.id, why: 'two-values' }];
    return [...sound, ...weighed].slice(0, 1);
  });
  return {
    facts: outcomes.filter((one) => 'value' in one),
    rejected: outcomes.filter((one) => 'why' in one),
  };
}

const LONGEST_LINE = 400;
const LABELLED = /^[\s>|*+•-]*(?<name>[^:=|\t]{1,200})[:=|\t](?<value>[^|]{1,100})\|?$/;

/** With no model, only a line that names a field and gives its value counts: "Capacity if accepted: 85%". */
export function readLines(fields: readonly FactField[], proposal: string): Reading {
  const fieldNamed = fieldFinder(fields);
  const claims = proposal.split('\n').flatMap((written) => {
    const quote = written.trim();
    if (quote.length > LONGEST_LINE) return [];
    const { name = '', value = '' } = LABELLED.exec(quote)?.groups ?? {};
    const field = name && fieldNamed(name);
    return field ? { field: field.id, value: value.replace(/[*_`]/g, ''), quote } : [];
  });
  return settle(fields, claims.slice(0, fields.length * 10), ({ quote }) => quote);
}
