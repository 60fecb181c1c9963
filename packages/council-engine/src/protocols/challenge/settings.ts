import { z } from 'zod';
import { distinct } from '../../input/lists';
import type { SettingField } from '../set-up';
import { idAmong, turnTimeoutSeconds } from '../settings';
import { LENS_IDS, PANEL_IDS } from './seats';

const DEPTHS = ['standard', 'quick', 'deep'] as const;

export const ChallengeSettings = z.strictObject({
  depth: idAmong(DEPTHS).default('standard'),
  panel: idAmong(PANEL_IDS).optional(),
  seats: z
    .array(idAmong(LENS_IDS))
    .min(1)
    .superRefine(distinct((id) => id))
    .optional(),
  map: z.boolean().default(true),
  turnTimeoutSeconds,
});
export type ChallengeSettings = z.infer<typeof ChallengeSettings>;

export const FIELDS: readonly SettingField[] = [
  {
    name: 'depth',
    label: 'Depth',
    hint: 'Quick is one model’s work, with no checks. Deep seats the workspace’s strongest model.',
    choices: { quick: 'Quick', standard: 'Standard', deep: 'Deep' },
  },
  {
    name: 'map',
    label: 'Draw the deliberation map',
    says: { off: 'no map' },
    hint: 'Who challenged whom, after the synthesis.',
  },
];

/** Reads the settings of a session that has opened. */
export const LoggedChallengeSettings = z.object({
  depth: z.enum(DEPTHS),
  panel: z.enum(PANEL_IDS),
  map: z.boolean(),
});
