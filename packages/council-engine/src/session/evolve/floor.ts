import { wordOfflineConclusion } from '../../offline/conclusion-words';
import type { EventOf, SessionEvent } from '../events';
import { chairsTurn, goesByStages, seesAliases, withNames } from '../queries';
import { mapTexts } from '../sections';
import { MISSING, type CalledSeat, type SessionState } from '../state';
import type { ConclusionSource } from '../terms';
import { OPENING_ROUND } from '../turn';

export function evolveFloor(
  state: SessionState,
  { type, data, parts, seq }: SessionEvent,
): Partial<SessionState> | undefined {
  switch (type) {
    case 'session.started':
      return { phase: state.meeting.openings ? 'openings' : 'deliberating' };
    case 'discussion.opened':
      return { phase: 'deliberating' };
    case 'floor.paused':
      return { pause: data.pause };
    case 'floor.resumed':
      return {
        pause: undefined,
        wentOnAt: state.pause?.reason === 'condition-met' ? seq : state.wentOnAt,
      };
    case 'floor.advanced':
      return goesByStages(state) ? undefined : { cleared: data.seatId };
    case 'floor.closed':
      return { floorClosed: data.closed };
    case 'pace.set':
      return { meeting: { ...state.meeting, pace: data.pace } };
    case 'seat.called': {
      const { seatId, question, retry = false, overrule } = data;
      const call = { seatId, question, retry, prompt: parts?.prompt };
      const others = state.called.filter((other) => !isSameCall(other, call));
      return {
        called: overrule ? [call, ...others] : [...others, call],
        skipping: state.skipping.filter((id) => id !== seatId),
      };
    }
    case 'seat.skipped':
      return { skipping: [...state.skipping, data.seatId] };
    case 'turn.opened':
      if (data.stage) return { skipping: state.skipping.filter((id) => id !== data.seatId) };
      return (data.round ?? OPENING_ROUND) > OPENING_ROUND ? givenTheFloor(state, data) : undefined;
    case 'round.completed':
      return { roundsCompleted: data.round };
    case 'round.added': {
      const settings = { ...state.settings, ...data };
      return state.termination ? reopened(settings, seq) : { settings };
    }
    case 'deliberation.reopened':
      // Rounds that the moderator cut short stay that way.
      return reopened({ ...state.settings, maxRounds: state.roundsCompleted }, seq);
    case 'deliberation.ended':
      return {
        phase: 'concluding',
        termination: data.reason,
        pause: undefined,
        called: [],
        skipping: [],
        hands: [],
      };
    case 'conclusion.reached': {
      const { source, optionId } = data;
      const words =
        source === 'offline' ? wordOfflineConclusion(state, data) : written(state, source, parts);
      return { phase: 'motion', conclusion: { source, optionId, ...words } };
    }
    default:
      return undefined;
  }
}

function reopened(settings: SessionState['settings'], wentOnAt: number): Partial<SessionState> {
  return {
    settings,
    phase: 'deliberating',
    termination: undefined,
    conclusion: undefined,
    wentOnAt,
  };
}

function written(
  state: SessionState,
  source: ConclusionSource,
  parts: EventOf<'conclusion.reached'>['parts'] = {},
) {
  const { recommendation = MISSING, reasoning = MISSING, sections } = parts;
  const turn = source === 'chair' && chairsTurn(state);
  if (!turn || !seesAliases(state, turn)) return { recommendation, reasoning, sections };
  const named = (words: string) => withNames(state, words);
  return {
    recommendation: named(recommendation),
    reasoning: named(reasoning),
    sections: sections && mapTexts(sections, named),
  };
}

type Asking = Pick<CalledSeat, 'seatId' | 'question'>;

/** A seat is called on once, however often it is asked; but each question is a call of its own. */
const isSameCall = (a: Asking, b: Asking) => a.seatId === b.seatId && a.question === b.question;

function givenTheFloor(state: SessionState, turn: EventOf<'turn.opened'>['data']) {
  const isOther = (seatId: string) => seatId !== turn.seatId;
  return {
    called: state.called.filter((call) => !isSameCall(call, turn)),
    hands: state.hands.filter(isOther),
    skipping: state.skipping.filter(isOther),
    cleared: undefined,
  };
}
