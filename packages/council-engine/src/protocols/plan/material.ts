import { depthsOf } from '../../input/graph';
import { plural } from '../../input/text';
import type { Passage } from '../../models/material';
import { stepNumbers, workPlanIn, type Step, type WorkPlan } from '../../record/plan';
import { planVotes } from '../../record/plan-vote';
import { aliasOf, inAliasOrder, turnOf } from '../../session/queries';
import type { SessionState } from '../../session/state';
import { textOfStep } from './similarity';
import { wordingSimilarity } from './wording';

/** Two steps whose wording is at least this alike are taken to be the same work. */
const COUNTERPART = 0.4;

export function planPassage({ summary, steps }: WorkPlan, seat?: string): Passage {
  const lines = steps.map(({ title, description, role, dependsOn }, index) => {
    const after = dependsOn.length > 0 ? `; depends on ${stepNumbers(dependsOn)}` : '';
    return `${index + 1}. ${title} (${role}${after}): ${description}`;
  });
  return { tag: 'plan', words: [summary, ...lines].join('\n'), attributes: { seat } };
}

/** The entries, and a digest of where they part. */
export function entriesAndDifferences(state: SessionState): Passage[] {
  const entries = inAliasOrder(state, planVotes(state)[0]?.entries ?? []).map((entry) => ({
    seat: aliasOf(state, entry.seatId),
    plan: workPlanIn(turnOf(state, entry.turnId)),
  }));
  const lines = entries.flatMap(({ seat, plan: { steps } }) => {
    const chain = Math.max(0, ...depthsOf(steps.map((step) => step.dependsOn)).map(Number)) + 1;
    const unmatched = entries
      .filter((other) => other.seat !== seat)
      .map((other) => ({ ...other, lacks: lackedBy(other.plan, steps) }))
      .filter(({ lacks }) => lacks.length > 0)
      .map((other) => `${other.seat} has nothing like its steps ${stepNumbers(other.lacks)}.`);
    return [
      `${seat}: ${plural(steps.length, 'step')}, the longest chain ${chain}.`,
      ...unmatched,
    ].join(' ');
  });
  return [
    ...entries.map(({ plan, seat }) => planPassage(plan, seat)),
    { tag: 'digest', words: lines.join('\n'), attributes: {} },
  ];
}

function lackedBy(plan: WorkPlan, steps: readonly Step[]): number[] {
  const texts = plan.steps.map(textOfStep);
  const isMatched = (step: Step) =>
    texts.some((text) => wordingSimilarity(text, textOfStep(step)) >= COUNTERPART);
  return steps.flatMap((step, index) => (isMatched(step) ? [] : index));
}
