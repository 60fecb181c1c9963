import { z } from 'zod';
import type { SetUp } from '../set-up';
import { DOMAINS } from '../trio/domains';
import { trio, TRIO_SETTINGS, trioOutline } from '../trio/set-up';

const Settings = z.strictObject(TRIO_SETTINGS);

/** Reads the settings of a session that has opened. */
export const LoggedCollaborateSettings = z.object({ domain: z.enum(DOMAINS) });

const STAGES = [
  { name: 'draft', title: 'Draft' },
  { name: 'improve', title: 'Improve' },
];

export const collaborateSetUp: SetUp<z.infer<typeof Settings>> = {
  ...trio,
  id: 'collaborate',
  version: 1,
  name: 'Collaborate',
  description: 'Builds something new. Three seats draft apart, then improve on each other.',
  settings: Settings,
  // `auto` may bring Debate's settings with it.
  settle: ({ domain, turnTimeoutSeconds }, question) =>
    trio.settle({ domain, turnTimeoutSeconds }, question),
  outline: () => trioOutline(STAGES, 'Synthesis'),
};
