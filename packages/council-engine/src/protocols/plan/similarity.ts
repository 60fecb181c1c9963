import { depthsOf } from '../../input/graph';
import { termsOf } from '../../offline/terms';
import type { Step, WorkPlan } from '../../record/plan';
import { wordingOf, wordingSimilarity } from './wording';

export const mean = (figures: readonly number[]): number =>
  figures.reduce((sum, figure) => sum + figure, 0) / figures.length;

/** What is compared with a threshold is then what people are shown. */
export const inHundredths = (figure: number): number => Math.round(figure * 100) / 100;

/** All that similarity reads of a plan. */
export const profileOf = (plan: WorkPlan) => ({
  steps: plan.steps.length,
  roles: rolesOf(plan),
  places: placesOf(plan),
  wording: wordingOf([plan.summary, ...plan.steps.map(textOfStep)].join('\n')),
});
type Profile = ReturnType<typeof profileOf>;

/** From 0 to 1, and the same either way round. docs/protocols/plan.md defines it. */
export function similarity(a: Profile, b: Profile): number {
  if (a.steps === 0 || b.steps === 0) return 0;
  const structure = mean([
    Math.min(a.steps, b.steps) / Math.max(a.steps, b.steps),
    overlap(a.roles, b.roles),
    overlap(a.places, b.places),
  ]);
  const wording = wordingSimilarity(a.wording, b.wording);
  // Structure can only lower it, so plans whose words disagree never agree by having one shape.
  return inHundredths(wording * Math.cbrt(structure));
}

export const textOfStep = ({ title, description }: Step): string => `${title}\n${description}`;

/** Word by word, so that "Backend engineer" is partly "Engineering". A short one, like "QA", stays whole. */
function rolesOf({ steps }: WorkPlan): string[] {
  return steps.flatMap(({ role }) => {
    const terms = [...termsOf(role).keys()];
    return terms.length > 0 ? terms : role.toLowerCase();
  });
}

/** For each step, how long a chain it waits on, and whether it waits on none, one or several. */
function placesOf({ steps }: WorkPlan): string[] {
  const graph = steps.map(({ dependsOn }) => dependsOn);
  return [
    ...depthsOf(graph).map((depth) => `depth ${depth}`),
    ...graph.map(({ length }) => `waits on ${Math.min(length, 2)}`),
  ];
}

/** How much two mixes have in common: for each kind, the smaller of its two shares, summed. */
function overlap(a: readonly string[], b: readonly string[]): number {
  const count = (mix: readonly string[], kind: string) => mix.filter((one) => one === kind).length;
  // In whole numbers until the end, so that the order of the sum cannot matter.
  const shared = [...new Set(a)].reduce(
    (sum, kind) => sum + Math.min(count(a, kind) * b.length, count(b, kind) * a.length),
    0,
  );
  return shared / (a.length * b.length);
}
