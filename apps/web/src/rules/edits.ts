import { Rule, Slug, type RuleSeat, type RuleSet } from '@council/engine/view';
import { customAlphabet } from 'nanoid';
import { z } from 'zod';

/**
 * Unsaved work is a list of edits, each holding only what it changes. So when a colleague saves
 * first, it can be laid over their version, and neither's work is lost.
 */

const text = z.string();

export const Edit = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('set'),
    changes: z
      .object({ name: text, description: text, illustrative: z.boolean(), persona: text })
      .partial(),
  }),
  z.object({
    type: z.literal('seat'),
    seatId: Slug,
    changes: z.object({ enabled: z.boolean(), narration: text }).partial(),
  }),
  z.object({ type: z.literal('add-rule'), seatId: Slug, rule: Rule }),
  z.object({ type: z.literal('rule'), seatId: Slug, ruleId: Slug, changes: Rule.partial() }),
  z.object({ type: z.literal('delete-rule'), seatId: Slug, ruleId: Slug }),
]);
export type Edit = z.infer<typeof Edit>;

export const newId = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 6);

function editSeat(seat: RuleSeat, edit: Exclude<Edit, { type: 'set' }>): RuleSeat {
  const without = (ruleId: string) => seat.rules.filter(({ id }) => id !== ruleId);
  switch (edit.type) {
    case 'seat':
      return { ...seat, ...edit.changes };
    case 'add-rule':
      // The rule is there already if a save went through and its reply was lost.
      return { ...seat, rules: [...without(edit.rule.id), edit.rule] };
    case 'rule': {
      const changed = (rule: Rule) =>
        rule.id === edit.ruleId ? { ...rule, ...edit.changes } : rule;
      return { ...seat, rules: seat.rules.map(changed) };
    }
    case 'delete-rule':
      return { ...seat, rules: without(edit.ruleId) };
  }
}

function withEdit(set: RuleSet, edit: Edit): RuleSet {
  if (edit.type === 'set') return { ...set, ...edit.changes };
  const seats = set.seats.map((seat) => (seat.id === edit.seatId ? editSeat(seat, edit) : seat));
  return { ...set, seats };
}

export const withEdits = (set: RuleSet, edits: readonly Edit[]): RuleSet =>
  edits.reduce(withEdit, set);

export function changedFrom<Values extends object>(before: Values, after: Values): Partial<Values> {
  const changes: Partial<Values> = {};
  for (const key in after) if (after[key] !== before[key]) changes[key] = after[key];
  return changes;
}
