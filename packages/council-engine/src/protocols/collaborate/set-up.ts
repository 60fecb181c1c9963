import { z } from 'zod';
import type { SetUp } from '../set-up';
import { stagedSetUp } from '../staged-set-up';
import { DOMAIN_FIELD, DRAFT_WORDS, trio, TRIO_SETTINGS, trioOutline } from '../trio/set-up';

const Settings = z.strictObject(TRIO_SETTINGS);

const STAGES = [
  { name: 'draft', title: 'Draft' },
  { name: 'improve', title: 'Improve' },
];

export const collaborateSetUp: SetUp<z.infer<typeof Settings>> = {
  ...stagedSetUp({
    id: 'collaborate',
    version: 1,
    name: 'Collaborate',
    description: 'Three drafts build something new.',
    seats: trio.parts,
    stages: STAGES.map((stage) => ({ ...stage, words: DRAFT_WORDS })),
    conclusion: { title: 'Synthesis', words: DRAFT_WORDS },
  }),
  ...trio,
  presets: [
    {
      id: 'new-ideas',
      name: 'New ideas',
      description: 'Three model families draft apart, then improve on each other.',
      settings: {},
    },
    {
      id: 'co-writing',
      name: 'Co-writing',
      description: 'One text from three drafts: for its tone, its facts and its flow.',
      settings: { domain: 'writing' },
    },
  ],
  fields: [DOMAIN_FIELD],
  settings: Settings,
  // `auto` may bring Debate's settings with it.
  settle: ({ domain, turnTimeoutSeconds }, question) =>
    trio.settle({ domain, turnTimeoutSeconds }, question),
  outline: () => trioOutline(STAGES, 'Synthesis'),
};
