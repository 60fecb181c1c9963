import { standingOption, statements } from '../session/queries';
import type { SessionState } from '../session/state';
import type { Position } from '../session/terms';
import type { Statement } from '../session/turn';

export interface Declaration extends Position {
  seatId: string;
  /** The turn or the remark in which it was made. */
  statementId: string;
  round?: number;
  byPerson: boolean;
  /** The option that the seat backed until now, when this is a change of mind. */
  changedFrom?: string;
}

/** Every position declared, in order. One on a merged option counts for what that became. */
export function declarationsOf(state: SessionState): Declaration[] {
  const backed = new Map<string, string>();
  return statements(state).flatMap(({ id: statementId, seatId, round, holder, position }) => {
    const optionId = position && standingOption(state, position.optionId);
    if (!optionId) return [];
    const before = backed.get(seatId);
    backed.set(seatId, optionId);
    const changedFrom = before === optionId ? undefined : before;
    const byPerson = holder.kind === 'person';
    return [{ ...position, optionId, seatId, statementId, round, byPerson, changedFrom }];
  });
}

/** Each seat's latest position. A later turn that declares none leaves it standing. */
export function positionsOf(state: SessionState): Declaration[] {
  return [...new Map(declarationsOf(state).map((one) => [one.seatId, one])).values()];
}

/** Where a seat last gave words for the position that it holds; failing that, where it took it. */
export function reasonFor(
  state: SessionState,
  { seatId, optionId }: Declaration,
): Statement | undefined {
  const backing = statements(state).filter(
    (one) =>
      one.seatId === seatId &&
      one.position &&
      standingOption(state, one.position.optionId) === optionId,
  );
  return backing.findLast(({ speech }) => speech !== '') ?? backing.at(-1);
}
