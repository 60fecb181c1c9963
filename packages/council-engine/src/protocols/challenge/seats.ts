import type { SeatSpec } from '../../council/seat-spec';
import { asId } from '../settings';
import { anyWord } from '../words';

export const LENS_IDS = [
  'logic',
  'strategy',
  'systems',
  'philosophy',
  'first-principles',
  'ethics',
  'empiricist',
  'red-team',
  'pragmatist',
] as const;
export type LensId = (typeof LENS_IDS)[number];

export const LENSES: Record<LensId, SeatSpec> = {
  logic: {
    name: 'Logic',
    charter:
      'The argument: whether the conclusion follows, how strong the evidence is, and which premises go unstated.',
    checklist: [
      'What evidence supports the main claim?',
      'Which premises are taken for granted?',
      'What else would explain the same facts?',
    ],
  },
  strategy: {
    name: 'Strategy',
    charter:
      'The moves after this one: knock-on effects, timing, whether it can be undone, and how competitors respond.',
    checklist: ['Why act now?', 'Can the decision be reversed?', 'How will competitors respond?'],
  },
  systems: {
    name: 'Systems',
    charter:
      'The whole that it sits in: feedback loops, incentives, bottlenecks, and side effects far from the change.',
    checklist: [
      'Whose incentives change?',
      'Where is the bottleneck?',
      'Which side effects are expected?',
    ],
  },
  philosophy: {
    name: 'Philosophy',
    charter:
      'The question itself: whether it is the one to ask, what its terms mean, and which values it puts first.',
    checklist: [
      'What problem lies behind the question?',
      'How is success defined?',
      'Which values are in conflict?',
    ],
  },
  'first-principles': {
    name: 'First principles',
    charter:
      'The bare facts: what remains true once habit, precedent and assumptions are set aside, and what follows from that alone.',
    checklist: [
      'Which constraints are real, and which are habit?',
      'What is known for certain?',
      'What would be built from scratch?',
    ],
  },
  ethics: {
    name: 'Ethics',
    charter:
      'The people affected: who gains, who is harmed, what it does to trust, and what would be regretted later.',
    checklist: [
      'Who bears the harm?',
      'Have those affected been asked?',
      'Could it be explained in public?',
    ],
  },
  empiricist: {
    name: 'Empiricist',
    charter:
      'The test: which result would prove the claim false, and the cheapest experiment or measurement that would settle it.',
    checklist: [
      'What has been measured?',
      'Which result would disprove it?',
      'What is the cheapest experiment?',
    ],
  },
  'red-team': {
    name: 'Red team',
    charter:
      'The failure, told in advance: how it breaks, who would attack or abuse it, and what happens under load.',
    checklist: [
      'What is the likeliest failure?',
      'Who could abuse it?',
      'What happens at peak load?',
    ],
  },
  pragmatist: {
    name: 'Pragmatist',
    charter:
      'The work: what it costs to build, what it takes to maintain, and who still owns it a year from now.',
    checklist: [
      'How much effort is estimated?',
      'What maintenance does it need?',
      'Who is the long-term owner?',
    ],
  },
};

/** The lens that a seat is named for, if any. */
export const lensNamed = (name: string): LensId | undefined =>
  LENS_IDS.find((id) => id === asId(name));

export const PANEL_IDS = ['core', 'technical', 'science', 'full'] as const;
export type PanelId = (typeof PANEL_IDS)[number];

export const PANEL_NAMES: Record<PanelId, string> = {
  core: 'Core',
  technical: 'Technical',
  science: 'Science',
  full: 'Full',
};

export const PANELS: Record<PanelId, readonly LensId[]> = {
  core: ['logic', 'strategy', 'systems', 'philosophy', 'first-principles', 'ethics'],
  technical: ['logic', 'systems', 'first-principles', 'empiricist', 'red-team', 'pragmatist'],
  science: ['logic', 'systems', 'philosophy', 'first-principles', 'empiricist', 'red-team'],
  full: LENS_IDS,
};

/** Narrower than the domains' words: "test", "service" and "source" are as common outside engineering. */
const ENGINEERING = anyWord(
  'engineering|architecture|system design|infrastructure|code|codebase|programming|refactor\\w*|bugs?|debug\\w*',
  'APIs?|SDKs?|databases?|schemas?|microservices?|monolith|monorepo|back-?end|front-?end|servers?|serverless',
  'deploy(?:s|ments?)?|latency|cach(?:e|ing)|shard\\w*|compilers?|firmware|encryption|tech(?:nical)? (?:debt|stack)',
  'kubernetes|docker|postgres(?:ql)?|mysql|mongo(?:db)?|redis|kafka|graphql|typescript|javascript|python|rust|aws',
);
const SCIENCE = anyWord(
  'research|scien(?:ce|tific)|study|studies|experiments?|hypothes[ie]s|data(?: ?sets?)?(?! cent)|statistic\\w*',
  'analys[ie]s|correlat\\w+|causal\\w*|sample size|p-values?|(?:clinical|randomi[sz]ed) trials?|a/b tests?|literature',
);

export function suggestPanel(question: string): PanelId {
  if (ENGINEERING.test(question)) return 'technical';
  return SCIENCE.test(question) ? 'science' : 'core';
}
