import type { RuleSet } from './rule-set';

/** No set is saved whose file would be larger, so that every export can be imported again. */
export const RULE_FILE_MEGABYTES = 1;

export const fileOfSet = (set: RuleSet): string => `${JSON.stringify(set, null, 2)}\n`;
