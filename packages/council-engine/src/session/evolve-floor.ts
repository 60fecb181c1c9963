import { wordOfflineConclusion } from '../offline/conclusion-words';
import type { SessionEvent } from './events';
import { MISSING, type SessionState } from './state';

export function evolveFloor(
  state: SessionState,
  { type, data, parts, seq, by }: SessionEvent,
): Partial<SessionState> | undefined {
  switch (type) {
    case 'session.started':
      return { phase: 'deliberating' };
    case 'floor.paused':
      return { pause: data.pause, acts: [...state.acts, { kind: 'paused', seq, by, ...data }] };
    case 'floor.resumed':
      return {
        pause: undefined,
        wentOnAt: state.pause?.reason === 'condition-met' ? seq : state.wentOnAt,
        acts: [...state.acts, { kind: 'resumed', seq, by }],
      };
    case 'seat.called': {
      const others = state.called.filter(({ seatId }) => seatId !== data.seatId);
      const call = { seatId: data.seatId, retry: data.retry ?? false, prompt: parts?.prompt };
      return { called: [...others, call] };
    }
    case 'round.completed':
      return { roundsCompleted: data.round };
    case 'deliberation.ended':
      return {
        phase: 'concluding',
        termination: data.reason,
        pause: undefined,
        called: [],
        acts: [...state.acts, { kind: 'deliberation-ended', seq, by, ...data }],
      };
    case 'conclusion.reached': {
      const { source, optionId } = data;
      const { recommendation = MISSING, reasoning = MISSING } =
        source === 'offline' ? wordOfflineConclusion(state, data) : (parts ?? {});
      return { phase: 'motion', conclusion: { source, optionId, recommendation, reasoning } };
    }
    default:
      return undefined;
  }
}
