import { z } from 'zod';
import type { SetUp } from '../set-up';
import { DOMAINS } from '../trio/domains';
import { DOMAIN_FIELD, DRAFT_TOKENS, trio, TRIO_SETTINGS, trioOutline } from '../trio/set-up';
import { tokensIn } from '../workload';

const Settings = z.strictObject({ ...TRIO_SETTINGS, webSearch: z.boolean().default(false) });
export type DebateSettings = z.infer<typeof Settings>;

/** Reads the settings of a session that has opened. */
export const LoggedDebateSettings = z.object({ domain: z.enum(DOMAINS), webSearch: z.boolean() });

const STAGES = [
  { name: 'draft', title: 'Draft' },
  { name: 'triage', title: 'Triage' },
  { name: 'attack', title: 'Attack' },
];

const TRIAGE_TOKENS = tokensIn(300);
const ATTACK_TOKENS = tokensIn(600);

export const debateSetUp: SetUp<DebateSettings> = {
  ...trio,
  id: 'debate',
  version: 1,
  name: 'Debate',
  description: 'The leading answer is attacked.',
  calls: '7 calls, or 5 if all agree',
  presets: [
    {
      id: 'stress-test',
      name: 'Stress test',
      description: 'Three model families answer apart, then two attack the leading answer.',
      settings: {},
    },
    {
      id: 'fact-check',
      name: 'Fact check',
      description: 'A debate on sources and method, in which Beta may search the web.',
      settings: { domain: 'research', webSearch: true },
    },
  ],
  fields: [
    DOMAIN_FIELD,
    {
      name: 'webSearch',
      label: 'Beta may search the web',
      says: { on: 'web search' },
      hint: 'Its provider’s search will see text from the question and the brief, and is charged for.',
    },
  ],
  settings: Settings,
  outline: () => trioOutline(STAGES, 'Verdict'),

  notes(cast, supply, { settings }) {
    const isIdle =
      settings.webSearch && !cast.seats.some(({ part, model }) => part === 'beta' && model);
    const idle = isIdle ? ['No model holds Beta, so nothing will search the web.'] : [];
    return [...trio.notes(cast, supply), ...idle];
  },

  workload({ webSearch }, { seats, chair, voices, briefTokens }) {
    const drafts = briefTokens + voices * DRAFT_TOKENS;
    const whole = drafts + TRIAGE_TOKENS + (voices - 1) * ATTACK_TOKENS;
    // The leader sits out, which saves no call when it is a person.
    const personMayLead = voices > seats.length || seats.some(({ person }) => person);
    const models = seats.filter(({ model }) => model);
    const withPeers = [
      { by: [chair], reads: drafts, writes: TRIAGE_TOKENS },
      {
        by: models.slice(personMayLead ? 0 : 1),
        reads: drafts + TRIAGE_TOKENS,
        writes: ATTACK_TOKENS,
      },
    ];
    const batches = [
      ...seats.map((seat) => ({
        by: [seat],
        reads: briefTokens,
        writes: DRAFT_TOKENS,
        search: webSearch && seat.part === 'beta',
      })),
      ...(voices > 1 ? withPeers : []),
      { by: [chair], reads: whole, writes: DRAFT_TOKENS },
    ];
    return { batches, ballotReads: whole };
  },
};
