import {
  breachesOf,
  fileOfSet,
  MEGABYTE,
  parseRuleSet,
  Refusal,
  RULE_FILE_MEGABYTES,
  sameText,
  type RuleSet,
} from '@council/engine';
import { changesBetween } from './changes';

const MOST_SETS = 30;

/** Whether it comes from the editor, a file or the history, a set is sound and keeps the protections. */
export function readSet(given: unknown): RuleSet {
  const set = parseRuleSet(given);
  const breaches = breachesOf(set);
  if (breaches.length > 0) throw Refusal.badInput(...breaches);
  if (Buffer.byteLength(fileOfSet(set)) > RULE_FILE_MEGABYTES * MEGABYTE) {
    const message = `the set is over the limit of ${RULE_FILE_MEGABYTES} MB`;
    throw Refusal.badInput({ field: '', message });
  }
  return set;
}

/** What saving a set would do to those in force. */
export function effectOf(set: RuleSet, inForce: readonly RuleSet[]) {
  const replaced = inForce.find(({ id }) => id === set.id);
  // A council can ask for a set by its name.
  if (inForce.some((other) => other !== replaced && sameText(other.name, set.name))) {
    throw Refusal.badInput({ field: 'name', message: 'is taken by another rule set' });
  }
  if (!replaced && inForce.length >= MOST_SETS) {
    const message = `The limit is ${MOST_SETS} rule sets in a workspace. Delete one first.`;
    throw new Refusal('limit-reached', message);
  }
  return { basedOn: replaced?.version ?? null, changes: changesBetween(replaced, set) };
}
