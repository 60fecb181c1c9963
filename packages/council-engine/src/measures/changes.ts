import { declarationsOf, type Declaration } from '../record/positions';
import { findTurn, statements } from '../session/queries';
import type { SessionState } from '../session/state';
import type { Side } from '../session/terms';
import { hearsOthers } from '../session/visibility';

export interface Change {
  side: Side;
  /** Whoever last spoke for the new option. It is both where the two were revealed together. */
  after: Side | 'both' | 'nobody';
}

type Heard = Declaration & { heardAt: number };

const sideOf = ({ byPerson }: Declaration): Side => (byPerson ? 'people' : 'ai');

/** Every change of position, by side and never by seat. It shows an order of events, not a cause. */
export function changesOf(state: SessionState): Change[] {
  const heardAt = new Map(statements(state).map(({ id, heardAt = 0 }) => [id, heardAt]));
  const declared = declarationsOf(state).map((one) => {
    return { ...one, heardAt: heardAt.get(one.statementId) ?? 0 };
  });

  return declared
    .filter(({ changedFrom }) => changedFrom)
    .map((change) => {
      const horizon = horizonOf(state, change);
      const heard = declared.filter((one) => one.heardAt <= horizon);
      const backers = [...new Map(heard.map((one) => [one.seatId, one])).values()].filter(
        ({ seatId, optionId, withdrawnAt = Infinity }) =>
          seatId !== change.seatId && optionId === change.optionId && withdrawnAt > horizon,
      );
      const latest = Math.max(...backers.map((one) => one.heardAt));
      const [after, other] = new Set(backers.filter((one) => one.heardAt === latest).map(sideOf));
      return { side: sideOf(change), after: other ? 'both' : (after ?? 'nobody') };
    });
}

/** The last seq that a seat could have heard before it spoke. */
function horizonOf(state: SessionState, { statementId, heardAt }: Heard): number {
  const turn = findTurn(state, statementId);
  if (turn && !hearsOthers(state, turn)) return 0;
  return turn?.calls.at(-1)?.saw ?? heardAt - 1;
}
