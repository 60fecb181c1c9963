import { SHIPPED_RULE_SETS, type CouncilFileInput, type Person } from '@council/engine';
import type { Matter, ReviewMatter } from './matter';

const ROLES = ['Engineering lead', 'Sales lead', 'Support lead', 'Designer', 'Finance lead'];

/** They go by their jobs, so that nobody takes them for real people. The first moderates and decides. */
export function teamOf(workspaceId: string): [Person, ...Person[]] {
  const person = (name: string, nth: number) => ({
    id: `${workspaceId}_${nth}`,
    name,
    guest: false,
  });
  return [person('Head of product', 0), ...ROLES.map((name, nth) => person(name, nth + 1))];
}

/** No such models exist. Their figures go by size alone, so that they say nothing of any vendor. */
export const SIZES = {
  'sample-small': { cost: 4_000, seconds: 3 },
  'sample-large': { cost: 19_000, seconds: 11 },
};

const seatsOf = (size: keyof typeof SIZES, names: readonly [string, string, string]) =>
  (['anthropic', 'openai', 'gemini'] as const).map((provider, nth) => ({
    name: names[nth] ?? provider,
    model: `${provider}/${size}`,
    charter: 'Scripted for the sample.',
  }));

export const ADVISERS = seatsOf('sample-small', ['Analyst', 'Pragmatist', 'Sceptic']);
export const TRIO = seatsOf('sample-large', ['Alpha', 'Beta', 'Gamma']);
const chair = { model: 'anthropic/sample-large' };

function reviewOf({ scenario }: ReviewMatter): CouncilFileInput {
  for (const { id: set, name, scenarios } of SHIPPED_RULE_SETS) {
    const found = scenarios.find(({ id }) => id === scenario);
    if (!found) continue;
    const { question, brief, facts } = found;
    return { protocol: 'review', name, rules: { set }, question, brief, facts };
  }
  throw new Error(`No shipped rule set has the scenario ${scenario}.`);
}

export function councilFor(matter: Matter): CouncilFileInput {
  if (matter.protocol === 'review') return reviewOf(matter);
  const { protocol, question, brief } = matter;
  if (matter.protocol === 'plan') {
    return { protocol, question, brief, name: 'Planning', seats: TRIO, settings: { drafts: 1 } };
  }
  const argued = { protocol, question, brief, options: [matter.for.option, matter.against.option] };
  if (matter.protocol === 'debate') return { ...argued, name: 'Architecture', seats: TRIO, chair };
  return {
    ...argued,
    name: matter.council,
    seats: ADVISERS,
    chair,
    decision: { rule: matter.rule },
    meeting: { openings: true },
    settings: {
      maxRounds: matter.holdouts || 2,
      termination: { type: matter.holdouts > 0 ? 'max-rounds' : 'consensus' },
    },
  };
}
