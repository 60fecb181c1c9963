import { SHIPPED_RULE_SETS, type CouncilFileInput } from '@council/engine';
import type { Luck } from './luck';

/** What each costs for a call, in millionths of a dollar, how long it takes, and how often it fails. */
export const MODELS = {
  'anthropic/claude-sonnet-4-5': { cost: 21_000, seconds: 9, failing: 0.01 },
  'anthropic/claude-haiku-4-5': { cost: 4_000, seconds: 3, failing: 0.01 },
  'openai/gpt-5': { cost: 17_000, seconds: 14, failing: 0.02 },
  'gemini/gemini-2.5-flash': { cost: 3_000, seconds: 4, failing: 0.04 },
  'compatible/llama3.2': { cost: null, seconds: 20, failing: 0.09 },
};

const TRIO = [
  { name: 'Alpha', model: 'anthropic/claude-sonnet-4-5' },
  { name: 'Beta', model: 'openai/gpt-5' },
  { name: 'Gamma', model: 'gemini/gemini-2.5-flash' },
].map((seat) => ({ ...seat, charter: 'Whatever the others overlook.' }));
const ADVISERS = [
  { name: 'Finance', model: 'anthropic/claude-haiku-4-5' },
  { name: 'Customers', model: 'gemini/gemini-2.5-flash' },
  { name: 'Risk', model: 'compatible/llama3.2' },
];

const DEEDS = ['launch', 'rebuild', 'outsource', 'expand', 'retire', 'audit', 'automate'] as const;
// prettier-ignore
const MATTERS = [
  'usage pricing', 'the free plan', 'the mobile app', 'billing', 'onboarding', 'the partner programme',
  'customer support', 'the data warehouse', 'single sign-on', 'the public API', 'on-call', 'search',
] as const;
const MARKETS = ['Europe', 'Japan', 'large accounts', 'schools', 'start-ups', 'resellers'] as const;

/** A question, and a council to put it to. */
export function anyCouncil({ pick }: Luck): CouncilFileInput & { topic: string } {
  const topic = pick(MATTERS);
  const panel = (name: string, type: 'max-rounds' | 'consensus') => ({
    name,
    seats: ADVISERS,
    decision: { rule: pick(['decider', 'decider', 'majority'] as const) },
    settings: { maxRounds: pick([1, 2, 2, 3, 4]), termination: { type } },
  });
  const scenarios = SHIPPED_RULE_SETS[0]?.scenarios ?? [];
  return {
    topic,
    question: `Do we ${pick(DEEDS)} ${topic} for ${pick(MARKETS)}?`,
    options: ['Go ahead', 'Run a pilot', 'Wait'],
    ...pick<Partial<CouncilFileInput>>([
      panel('Product council', 'max-rounds'),
      panel('Product council', 'max-rounds'),
      panel('Launch go/no-go', 'consensus'),
      { name: 'Architecture debate', protocol: 'debate', seats: TRIO },
      { name: 'Planning', protocol: 'plan', seats: TRIO, options: [], settings: { drafts: 1 } },
      { protocol: pick(['collaborate', 'challenge']), seats: TRIO },
      {
        name: 'Back office',
        protocol: 'review',
        options: [],
        seats: [],
        facts: scenarios[pick([0, 1, 1])]?.facts,
      },
    ]),
  };
}
