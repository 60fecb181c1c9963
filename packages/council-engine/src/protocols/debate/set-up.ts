import { z } from 'zod';
import type { SetUp } from '../set-up';
import { DOMAINS } from '../trio/domains';
import { trio, TRIO_SETTINGS, trioOutline } from '../trio/set-up';

const Settings = z.strictObject({ ...TRIO_SETTINGS, webSearch: z.boolean().default(false) });
export type DebateSettings = z.infer<typeof Settings>;

/** Reads the settings of a session that has opened. */
export const LoggedDebateSettings = z.object({ domain: z.enum(DOMAINS), webSearch: z.boolean() });

const STAGES = [
  { name: 'draft', title: 'Draft' },
  { name: 'triage', title: 'Triage' },
  { name: 'attack', title: 'Attack' },
];

export const debateSetUp: SetUp<DebateSettings> = {
  ...trio,
  id: 'debate',
  version: 1,
  name: 'Debate',
  description: 'Stress-tests an answer. Three seats draft apart, then two attack the leader.',
  settings: Settings,
  outline: () => trioOutline(STAGES, 'Verdict'),
};
