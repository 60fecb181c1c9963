import type { SessionEvent } from './events';
import { isHeldBy, seatOf, turnOf } from './queries';
import type { SessionState, Turn } from './state';

export function evolveTurns(
  state: SessionState,
  { type, data, parts, seq, at, by }: SessionEvent,
): Partial<SessionState> | undefined {
  switch (type) {
    case 'turn.opened': {
      const { turnId: id, retry = false, sealed = false, ...asked } = data;
      const { role, holder } = seatOf(state, data.seatId);
      const turn = { ...asked, ...parts, id, seq, role, holder, retry, sealed };
      return {
        turns: [...state.turns, { ...turn, calls: [], status: 'open' }],
        called: state.called.filter(({ seatId }) => seatId !== data.seatId),
      };
    }
    case 'call.started': {
      const { turnId, saw, reserved, shortened = 0 } = data;
      return changeTurn(state, turnId, ({ calls }) => ({
        calls: [...calls, { startedAt: at, saw, reserved, shortened }],
      }));
    }
    case 'call.ended': {
      const { turnId, attempt, ...end } = data;
      return changeTurn(state, turnId, ({ calls }) => ({
        calls: calls.map((call, index) =>
          index + 1 === attempt ? { ...call, end: { ...end, ...parts, at } } : call,
        ),
      }));
    }
    case 'turn.answered':
      return changeTurn(state, data.turnId, () => ({ ...parts, status: 'answered', endedAt: at }));
    case 'turn.ended': {
      const { turnId, status, cause } = data;
      return changeTurn(state, turnId, (turn) => ({
        status,
        cause,
        passed: status === 'skipped' && isHeldBy(turn, by),
        endedAt: at,
      }));
    }
    default:
      return undefined;
  }
}

function changeTurn(state: SessionState, turnId: string, change: (turn: Turn) => Partial<Turn>) {
  const turn = turnOf(state, turnId);
  return { turns: state.turns.with(state.turns.lastIndexOf(turn), { ...turn, ...change(turn) }) };
}
