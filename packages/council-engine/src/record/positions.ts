import { standingOption, statements } from '../session/queries';
import type { SessionState } from '../session/state';
import type { Position } from '../session/terms';
import type { Statement } from '../session/turn';
import { planVotes } from './plan-vote';

export interface Declaration extends Position {
  seatId: string;
  /** The turn or the remark in which it was made. */
  statementId: string;
  round?: number;
  byPerson: boolean;
  /** The option that the seat backed until now, when this is a change of mind. */
  changedFrom?: string;
  /** The seq at which the seat next withdrew its position, if it has. */
  withdrawnAt?: number;
}

/** Of the several drafts that a model writes at once, only the one that it enters speaks for it. */
function binding(state: SessionState): Statement[] {
  const entered = new Set(planVotes(state)[0]?.entries.map(({ turnId }) => turnId));
  return statements(state).filter(({ id, nth }) => nth === undefined || entered.has(id));
}

/** Every position declared, in order. One on a merged option counts for what that became. */
export function declarationsOf(state: SessionState): Declaration[] {
  const backed = new Map<string, string>();
  const withdrawals = state.remarks.filter(({ withdraws }) => withdraws);
  return binding(state).flatMap((said) => {
    const { id: statementId, seatId, round, holder, position, heardAt = 0 } = said;
    const optionId = position && standingOption(state, position.optionId);
    if (!optionId) return [];
    const before = backed.get(seatId);
    backed.set(seatId, optionId);
    const withdrawal = withdrawals.find((one) => one.seatId === seatId && one.heardAt > heardAt);
    return {
      ...position,
      optionId,
      seatId,
      statementId,
      round,
      byPerson: holder.kind === 'person',
      changedFrom: before === optionId ? undefined : before,
      withdrawnAt: withdrawal?.heardAt,
    };
  });
}

/** Each seat's latest position, unless it was withdrawn. A later turn that declares none leaves it standing. */
export function positionsOf(state: SessionState): Declaration[] {
  const latest = new Map(declarationsOf(state).map((one) => [one.seatId, one]));
  return [...latest.values()].filter(({ withdrawnAt }) => !withdrawnAt);
}

export const positionOf = (state: SessionState, seatId: string): Declaration | undefined =>
  positionsOf(state).find((one) => one.seatId === seatId);

/**
 * A seat's own words for the position that it holds: the last that declared it, or else the first that
 * followed a wordless declaration. Failing both, the declaration itself.
 */
export function reasonFor(
  state: SessionState,
  { seatId, optionId }: Declaration,
): Statement | undefined {
  let backed: string | undefined;
  const whileBacking = binding(state).filter((one) => {
    if (one.seatId !== seatId) return false;
    if (one.withdraws) backed = undefined;
    if (one.position) backed = standingOption(state, one.position.optionId);
    return backed === optionId;
  });
  const worded = whileBacking.filter(({ speech }) => speech !== '');
  const declaring = worded.filter(({ position }) => position);
  return declaring.findLast(isOwnAnswer) ?? declaring.at(-1) ?? worded[0] ?? whileBacking.at(-1);
}

/** An attack or a challenge is about someone else's answer. */
export const isOwnAnswer = ({ sections = [] }: Statement): boolean =>
  !sections.some(({ name }) => name === 'call' || name === 'challenges');
