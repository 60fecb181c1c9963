import { z } from 'zod';
import type { SetUp } from '../set-up';
import { DOMAIN_FIELD, DRAFT_TOKENS, trio, TRIO_SETTINGS, trioOutline } from '../trio/set-up';

const Settings = z.strictObject(TRIO_SETTINGS);

const STAGES = [
  { name: 'draft', title: 'Draft' },
  { name: 'improve', title: 'Improve' },
];

export const collaborateSetUp: SetUp<z.infer<typeof Settings>> = {
  ...trio,
  id: 'collaborate',
  version: 1,
  name: 'Collaborate',
  description: 'Three drafts build something new.',
  calls: '7 calls',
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

  workload(_, { seats, chair, voices, briefTokens }) {
    const drafts = briefTokens + voices * DRAFT_TOKENS;
    const whole = voices > 1 ? drafts + voices * DRAFT_TOKENS : drafts;
    const batches = [
      { by: seats, reads: briefTokens, writes: DRAFT_TOKENS },
      { by: voices > 1 ? seats : [], reads: drafts, writes: DRAFT_TOKENS },
      { by: [chair], reads: whole, writes: DRAFT_TOKENS },
    ];
    return { batches, ballotReads: whole };
  },
};
