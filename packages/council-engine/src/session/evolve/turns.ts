import type { SessionEvent } from '../events';
import { isHeldBy, openStage, seatOf, seesAliases, turnOf, withNames } from '../queries';
import { mapTexts } from '../sections';
import type { SessionState } from '../state';
import type { Holder } from '../terms';
import type { Turn } from '../turn';

export function evolveTurns(
  state: SessionState,
  { type, data, parts, seq, at, by }: SessionEvent,
): Partial<SessionState> | undefined {
  switch (type) {
    case 'turn.opened': {
      const { turnId: id, retry = false, sealed = false, check, standIn, ...asked } = data;
      const { role, holder: own } = seatOf(state, data.seatId);
      const holder: Holder = standIn ? { kind: 'person', personId: standIn } : own;
      const prompt =
        state.questions.find((one) => one.seq === data.question)?.text ?? parts?.prompt;
      const turn = { ...asked, id, seq, holder, prompt, retry, sealed, standsIn: Boolean(standIn) };
      const fresh = { calls: [], holds: 0, extraSeconds: 0, status: 'open' } as const;
      return { turns: [...state.turns, { ...turn, ...fresh, role: check ? 'check' : role }] };
    }
    case 'call.started': {
      const { turnId, saw, reserved, shortened = 0, search } = data;
      return changeTurn(state, turnId, ({ calls }) => ({
        calls: [...calls, { startedAt: at, saw, reserved, shortened, search, end: undefined }],
      }));
    }
    case 'call.held': {
      const { turnId, ...held } = data;
      return changeTurn(state, turnId, ({ holds }) => ({ held, holds: holds + 1 }));
    }
    case 'call.released':
      return changeTurn(state, data.turnId, () => ({ held: undefined }));
    case 'cap.set':
      return released(state);
    case 'call.ended': {
      const { turnId, attempt, ...end } = data;
      const ended = changeTurn(state, turnId, ({ calls }) => ({
        calls: calls.map((call, index) =>
          index + 1 === attempt ? { ...call, end: { at, ...end, ...parts } } : call,
        ),
      }));
      // It had its worst case set aside, so there may be room under the cap again.
      return released(ended);
    }
    case 'turn.answered': {
      const { position, proposal, ...said } = parts ?? {};
      return changeTurn(state, data.turnId, (turn) => ({
        ...said,
        ...(seesAliases(state, turn) && named(state, said)),
        position: position ?? undefined,
        proposal: proposal ?? undefined,
        aloud: data.aloud,
        status: 'answered',
        endedAt: at,
        heardAt: turn.sealed ? undefined : seq,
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
    case 'seat.returned': {
      const holder: Holder = { kind: 'person', personId: data.to };
      const isWaiting = (turn: Turn) => turn.status === 'open' && isHeldBy(turn, data.from);
      return { turns: state.turns.map((turn) => (isWaiting(turn) ? { ...turn, holder } : turn)) };
    }
    case 'openings.revealed':
      return reveal(state, ({ id }) => data.turnIds.includes(id), data.backs, seq);
    case 'stage.closed': {
      const stage = openStage(state);
      return reveal(state, (turn) => turn.sealed && turn.stage === stage?.seq, data.backs, seq);
    }
    default:
      return undefined;
  }
}

function changeTurn(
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

function named(state: SessionState, { speech, sections }: Pick<Turn, 'speech' | 'sections'>) {
  const name = (words: string) => withNames(state, words);
  return {
    speech: speech && name(speech),
    sections: sections && mapTexts(sections, name),
    written: { speech, sections },
  };
}

function reveal(
  { turns }: SessionState,
  which: (turn: Turn) => boolean,
  backs: Record<string, string>,
  heardAt: number,
) {
  const revealed = (turn: Turn): Turn => {
    const optionId = backs[turn.id];
    const position = optionId ? { optionId, confidence: turn.proposal?.confidence } : turn.position;
    return { ...turn, sealed: false, heardAt, position };
  };
  return { turns: turns.map((turn) => (which(turn) ? revealed(turn) : turn)) };
}
