import { z } from 'zod';
import { oneOf } from '../floor/fields';
import type { Form } from '../floor/form';
import { LIMITS } from '../input/limits';
import { asPlainMarkdown } from '../input/markdown';
import { optionalText } from '../input/text';
import { paragraphs, quote } from '../models/quote';
import { READING } from '../record/rule-cards';
import { verify, type Claim, type Reading } from '../rules/evidence';
import { REJECTIONS } from '../rules/facts';
import { RULE_LIMITS, type FactField } from '../rules/rule-set';
import { describeValue } from '../rules/values';
import { proposalOf, ruleSeats } from '../session/queries';
import type { Section } from '../session/sections';
import type { SessionState } from '../session/state';
import type { Turn } from '../session/turn';

const fieldsFor = (state: SessionState, { seatId }: Turn): FactField[] =>
  ruleSeats(state).find(({ id }) => id === seatId)?.own.fields ?? [];

const FORMS: Record<FactField['type'], string> = {
  number: 'a number',
  percent: 'a percentage',
  ratio: 'a ratio, or a percentage with its sign',
  money: 'an amount',
  boolean: 'yes or no',
  choice: 'one of',
};

/** A model is told what each field means, and nothing of the rules, so it has no outcome to aim for. */
function asAsked({ id, label, hint, type, unit, choices = [] }: FactField): string {
  const value = [FORMS[type], choices.join(', '), unit && `in ${unit}`].filter(Boolean).join(' ');
  return quote('field', [label, hint].filter(Boolean).join('. '), { id, value });
}

function summaryOf(fields: readonly FactField[], { facts, rejected }: Reading): Section[] {
  const points = <T extends { field: string }>(
    items: T[],
    tell: (item: T, field: FactField) => string,
  ) =>
    fields.flatMap((field) =>
      items
        .filter((item) => item.field === field.id)
        .map((item) => ({ text: asPlainMarkdown(`${field.label}: ${tell(item, field)}`) })),
    );
  const found = points(facts, ({ value }, field) => describeValue(field, value ?? ''));
  const dropped = points(rejected, ({ why }) => REJECTIONS[why]);
  return [
    {
      name: 'facts',
      title: 'Facts found',
      points: found.length > 0 ? found : [{ rating: 'none' }],
    },
    ...(dropped.length > 0 ? [{ name: 'rejected', title: 'Not accepted', points: dropped }] : []),
  ];
}

/** One call for each rule seat, over the whole brief. Code keeps only what it can find there. */
export const readingForm: Form<{ facts: Claim[] }> = {
  name: READING,
  maxOutputTokens: 6_000,
  material: () => [],
  schema: (state, turn) =>
    z.strictObject({
      facts: z
        .array(
          z.strictObject({
            field: oneOf(fieldsFor(state, turn).map(({ id }) => id)),
            quote: optionalText(LIMITS.passage).describe(
              'The words that state it, copied exactly.',
            ),
            // A model that ignores the schema gives 15 or true, and means the same.
            value: z.preprocess(
              (given) =>
                typeof given === 'number' || typeof given === 'boolean'
                  ? String(given)
                  : (given ?? ''),
              z.string(),
            ),
          }),
        )
        .max(RULE_LIMITS.fields * 2),
    }),
  instruction: (state, turn) =>
    paragraphs(
      `Find which of these facts the material states:\n${fieldsFor(state, turn).map(asAsked).join('\n')}`,
      'List a fact only if the material states it, once, with the shortest passage that does so, copied exactly. A number must itself be in that passage. Do not estimate, calculate or assume, and do not take silence for a no: leave the fact out. A hope, a plan or a question states nothing. If none is stated, give an empty list.',
    ),
  accept(answer, state, turn) {
    const fields = fieldsFor(state, turn);
    const reading = verify(fields, proposalOf(state), answer.facts);
    const { facts, rejected } = reading;
    return [
      {
        type: 'turn.answered',
        data: { turnId: turn.id },
        parts: { speech: '', sections: summaryOf(fields, reading) },
      },
      {
        type: 'facts.stated',
        data: { source: 'model', seatId: turn.seatId, rejected },
        parts: { facts },
      },
    ];
  },
};
