import type { SessionEvent } from '../events';
import { MISSING, type Ending, type SessionState } from '../state';

export function evolveDecision(
  state: SessionState,
  { type, data, parts, seq, at, by }: SessionEvent,
): Partial<SessionState> | undefined {
  const { vote } = state;
  switch (type) {
    case 'vote.opened': {
      const { vote: number, ...voters } = data;
      return {
        phase: 'voting',
        called: [],
        hands: [],
        vote: { ...voters, number, motion: parts?.motion ?? MISSING, ballots: [] },
      };
    }
    case 'ballot.cast': {
      const others = vote?.ballots.filter(({ seatId }) => seatId !== data.seatId) ?? [];
      const ballot = { seq, seatId: data.seatId, ...parts };
      return { vote: vote && { ...vote, ballots: [...others, ballot] } };
    }
    case 'vote.closed':
      return { phase: 'signing', vote: vote && { ...vote, result: data.result } };
    case 'decision.signed':
      return {
        ...end(state, { kind: 'signed', at, by, reason: parts?.reason }),
        decision: { ...data, expectedResult: parts?.expectedResult ?? MISSING },
      };
    case 'session.ended':
      return end(state, { kind: data.ending, at, by, reason: parts?.reason });
    case 'session.taken-up': {
      const { personId } = data;
      return { phase: 'motion', ending: undefined, moderatorId: personId, deciderId: personId };
    }
    default:
      return undefined;
  }
}

function end(state: SessionState, ending: Omit<Ending, 'during'>): Partial<SessionState> {
  return {
    phase: 'ended',
    ending: { ...ending, during: state.phase },
    termination: state.termination ?? 'ClosedEarly',
    pause: undefined,
    called: [],
    hands: [],
    knocks: [],
  };
}
