import type { EventOf, SessionEvent } from '../events';
import { isHeldBy, seatOf, turnOf } from '../queries';
import type { SessionState } from '../state';
import type { Turn } from '../turn';

export function evolveTurns(
  state: SessionState,
  { type, data, parts, seq, at, by }: SessionEvent,
): Partial<SessionState> | undefined {
  switch (type) {
    case 'turn.opened': {
      const { turnId: id, retry = false, sealed = false, check, ...asked } = data;
      const { role, holder } = seatOf(state, data.seatId);
      const prompt =
        state.questions.find((one) => one.seq === data.question)?.text ?? parts?.prompt;
      const turn = { ...asked, id, seq, holder, prompt, retry, sealed };
      const fresh = { calls: [], holds: 0, extraSeconds: 0, status: 'open' } as const;
      return { turns: [...state.turns, { ...turn, ...fresh, role: check ? 'check' : role }] };
    }
    case 'call.started': {
      const { turnId, saw, reserved, shortened = 0 } = data;
      return changeTurn(state, turnId, ({ calls }) => ({
        calls: [...calls, { startedAt: at, saw, reserved, shortened }],
      }));
    }
    case 'call.held': {
      const { turnId, ...held } = data;
      return changeTurn(state, turnId, ({ holds }) => ({ held, holds: holds + 1 }));
    }
    case 'cap.set':
      return released(state);
    case 'call.ended': {
      const { turnId, attempt, ...end } = data;
      const ended = changeTurn(state, turnId, ({ calls }) => ({
        calls: calls.map((call, index) =>
          index + 1 === attempt ? { ...call, end: { ...end, ...parts, at } } : call,
        ),
      }));
      // It had its worst case set aside, so there may be room under the cap again.
      return released(ended);
    }
    case 'turn.answered': {
      const { position, proposal, ...said } = parts ?? {};
      return changeTurn(state, data.turnId, ({ sealed }) => ({
        ...said,
        position: position ?? undefined,
        proposal: proposal ?? undefined,
        aloud: data.aloud,
        status: 'answered',
        endedAt: at,
        heardAt: sealed ? undefined : seq,
      }));
    }
    case 'turn.ended': {
      const { turnId, ...ending } = data;
      return changeTurn(state, turnId, (turn) => ({
        ...ending,
        passed: ending.status === 'skipped' && isHeldBy(turn, by),
        held: undefined,
        endedAt: at,
      }));
    }
    case 'openings.revealed':
      return { turns: state.turns.map((turn) => revealed(turn, data, seq)) };
    default:
      return undefined;
  }
}

export function changeTurn(
  state: SessionState,
  turnId: string,
  change: (turn: Turn) => Partial<Turn>,
): Pick<SessionState, 'turns'> {
  const turn = turnOf(state, turnId);
  return { turns: state.turns.with(state.turns.lastIndexOf(turn), { ...turn, ...change(turn) }) };
}

function released({ turns }: Pick<SessionState, 'turns'>) {
  return { turns: turns.map((turn) => (turn.held ? { ...turn, held: undefined } : turn)) };
}

function revealed(turn: Turn, reveal: EventOf<'openings.revealed'>['data'], heardAt: number): Turn {
  if (!reveal.turnIds.includes(turn.id)) return turn;
  const optionId = reveal.backs[turn.id];
  const position = optionId ? { optionId, confidence: turn.proposal?.confidence } : turn.position;
  return { ...turn, sealed: false, heardAt, position };
}
