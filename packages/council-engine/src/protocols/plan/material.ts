import { longestChain } from '../../follow-up/plan-actions';
import { plural } from '../../input/text';
import type { Passage } from '../../models/material';
import { stepNumbers, workPlanIn, type WorkPlan } from '../../record/plan';
import { planVotes } from '../../record/plan-vote';
import { aliasOf, inAliasOrder, turnOf } from '../../session/queries';
import type { SessionState } from '../../session/state';
import type { Turn } from '../../session/turn';
import { textOfStep } from './similarity';
import { wordingOf, wordingSimilarity, type Wording } from './wording';

/** Two steps whose wording is at least this alike are taken to be the same work. */
const COUNTERPART = 0.4;

export function planPassage({ summary, steps }: WorkPlan, seat?: string): Passage {
  const lines = steps.map(({ title, description, role, dependsOn }, index) => {
    const after = dependsOn.length > 0 ? `; depends on ${stepNumbers(dependsOn)}` : '';
    return `${index + 1}. ${title} (${role}${after}): ${description}`;
  });
  return { tag: 'plan', words: [summary, ...lines].join('\n'), attributes: { seat } };
}

/** The entries, and a digest of where a seat's own parts from each of the others. */
export function entriesAndDifferences(state: SessionState, turn: Turn): Passage[] {
  const entries = inAliasOrder(state, planVotes(state)[0]?.entries ?? []).map(
    ({ seatId, turnId }) => {
      const plan = workPlanIn(turnOf(state, turnId));
      const steps = plan.steps.map(textOfStep).map(wordingOf);
      return { seatId, seat: aliasOf(state, seatId), plan, steps };
    },
  );
  const own = entries.find(({ seatId }) => seatId === turn.seatId)?.steps ?? [];
  const lines = entries.map(({ seatId, seat, plan, steps }) => {
    const chain = longestChain(plan.steps);
    const shape = `${seat}: ${plural(steps.length, 'step')}, the longest chain ${chain}.`;
    if (seatId === turn.seatId) return shape;
    return `${shape} Its steps that yours lacks: ${unmatched(steps, own)}. Yours that it lacks: ${unmatched(own, steps)}.`;
  });
  return [
    ...entries.map(({ plan, seat }) => planPassage(plan, seat)),
    { tag: 'digest', words: lines.join('\n'), attributes: {} },
  ];
}

function unmatched(steps: readonly Wording[], others: readonly Wording[]): string {
  const isMatched = (step: Wording) =>
    others.some((other) => wordingSimilarity(step, other) >= COUNTERPART);
  return stepNumbers(steps.flatMap((step, index) => (isMatched(step) ? [] : index))) || 'none';
}
