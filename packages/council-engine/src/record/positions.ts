import { contributions } from '../session/queries';
import type { SessionState } from '../session/state';
import type { Position } from '../session/terms';
import { ANYONE, maySeeTurn, type Viewer } from '../session/visibility';

export interface Declaration extends Position {
  seatId: string;
  turnId: string;
  round?: number;
  byPerson: boolean;
  /** The option that the seat backed until now, when this is a change of mind. */
  changedFrom?: string;
}

/** Every position declared, in order. */
export function declarationsOf(state: SessionState, viewer: Viewer = ANYONE): Declaration[] {
  const backed = new Map<string, string>();
  return contributions(state).flatMap((turn) => {
    const { id: turnId, seatId, round, holder, position } = turn;
    if (!position || !maySeeTurn(state, viewer, turn)) return [];
    const before = backed.get(seatId);
    backed.set(seatId, position.optionId);
    const changedFrom = before === position.optionId ? undefined : before;
    return [
      { ...position, seatId, turnId, round, byPerson: holder.kind === 'person', changedFrom },
    ];
  });
}

/** Each seat's latest position. A later turn that declares none leaves it standing. */
export function positionsOf(state: SessionState, viewer: Viewer = ANYONE): Declaration[] {
  return [...new Map(declarationsOf(state, viewer).map((one) => [one.seatId, one])).values()];
}
