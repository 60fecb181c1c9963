import { z } from 'zod';
import { LIMITS } from '../../input/limits';
import { TOP_SCORE } from '../../record/plan';
import { MODES, type Mode } from '../../record/plan-vote';
import type { SettingField } from '../set-up';
import { idAmong, turnTimeoutSeconds } from '../settings';

const MAX_DRAFTS = 10;

function wholeNumber(least: number, most: number) {
  const wording = { error: `must be a whole number from ${least} to ${most}` };
  return z.number(wording).refine((n) => Number.isInteger(n) && n >= least && n <= most, wording);
}

const share = { error: 'must be a number from 0 to 1' };

/** What a council leaves out is the operator's to set, so no default is filled in here. */
export const PlanSettings = z.strictObject({
  mode: idAmong(MODES).optional(),
  minProviders: wholeNumber(1, LIMITS.seats).optional(),
  drafts: wholeNumber(1, MAX_DRAFTS).optional(),
  similarityThreshold: z.number(share).min(0, share).max(1, share).optional(),
  reviseThreshold: wholeNumber(0, TOP_SCORE).optional(),
  turnTimeoutSeconds,
});
export type PlanSettings = z.infer<typeof PlanSettings>;

export const withDefaults = (settings: PlanSettings) => ({
  mode: settings.mode ?? 'majority',
  minProviders: settings.minProviders ?? 2,
  drafts: settings.drafts ?? 3,
  similarityThreshold: settings.similarityThreshold ?? 0.6,
  reviseThreshold: settings.reviseThreshold ?? 20,
  turnTimeoutSeconds: settings.turnTimeoutSeconds,
});

/** Reads the settings of a session that has opened. */
export const LoggedPlanSettings = z.object({
  mode: z.enum(MODES),
  minProviders: z.int(),
  drafts: z.int(),
  similarityThreshold: z.number(),
  reviseThreshold: z.int(),
});

export const FIELDS: readonly SettingField[] = [
  {
    name: 'mode',
    label: 'Mode',
    hint: 'Majority takes the most typical entry, and strict quorum needs enough of them. Best available takes the first.',
    choices: {
      majority: 'Majority',
      'strict-quorum': 'Strict quorum',
      'best-available': 'Best available',
    } satisfies Record<Mode, string>,
  },
  {
    name: 'drafts',
    label: 'Drafts from each model',
    hint: 'Its most typical draft is its entry.',
    figure: true,
  },
  {
    name: 'minProviders',
    label: 'Entries needed',
    hint: 'With fewer, the fallback plan stands in.',
    figure: true,
    applies: ({ mode }) => mode === 'strict-quorum',
  },
  {
    name: 'similarityThreshold',
    label: 'Second round below',
    hint: 'The entries’ mean similarity, from 0 to 1.',
    figure: true,
    applies: ({ mode }) => mode !== 'best-available',
  },
  {
    name: 'reviseThreshold',
    label: 'Revise below',
    hint: `The critic’s score, out of ${TOP_SCORE}.`,
    figure: true,
  },
];
