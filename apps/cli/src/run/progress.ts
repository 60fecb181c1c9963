import {
  conclusionTitle,
  CONCLUSION_SOURCES,
  councilSeats,
  describePlanVote,
  describeSeat,
  offlineSeats,
  statusOf,
  planVotes,
  readEvent,
  roundName,
  ruleCards,
  ruleSeats,
  sameHolder,
  seatName,
  seatNames,
  seatsIn,
  stageOf,
  TERMINATIONS,
  turnOf,
  turnTitle,
  whyUnanswered,
  type SessionState,
  type Stage,
  type StoredEvent,
  type Turn,
} from '@council/engine';

/** Where the server would tell the room, the command tells standard error. */
export const progressOf = (state: SessionState, events: readonly StoredEvent[]): string[] =>
  events.flatMap((event) => linesFor(state, event));

function linesFor(state: SessionState, stored: StoredEvent): string[] {
  const { type, data } = readEvent(stored);
  switch (type) {
    case 'session.started':
      return opening(state);
    case 'context.set':
      return data.source === 'excerpt' ? ['The seats see only the start of the brief.'] : [];
    case 'stage.opened':
      return state.stages.filter(({ seq }) => seq === stored.seq).map((one) => asking(state, one));
    // A phase's turns open together, so they are told as each one ends.
    case 'turn.opened':
      return data.stage ? [] : [`${speaker(state, turnOf(state, data.turnId))} has the floor.`];
    case 'call.started':
      return data.reserved === null ? uncapped(state, turnOf(state, data.turnId)) : [];
    case 'turn.answered': {
      const turn = turnOf(state, data.turnId);
      return turn.stage ? [`${speaker(state, turn)} answered.`] : [];
    }
    case 'turn.ended':
      return data.cancelled ? [] : [failure(state, turnOf(state, data.turnId))];
    case 'computation.recorded':
      return planVotes(state).flatMap((vote) =>
        vote.seq === stored.seq ? describePlanVote(state, vote).join(' ') : [],
      );
    case 'rules.checked':
      return ruleCards(state).flatMap(({ seatId, name, verdict }) =>
        seatId === data.seatId ? `Check: ${name}: ${verdict}.` : [],
      );
    case 'deliberation.ended':
      return data.reason === 'OneCall' ? [] : [`${TERMINATIONS[data.reason]}.`];
    case 'conclusion.reached':
      return data.source === 'offline' ? [`${CONCLUSION_SOURCES.offline}.`] : [];
    case 'session.ended':
      return state.conclusion ? [] : [statusOf(state).statement];
    default:
      return [];
  }
}

function opening(state: SessionState): string[] {
  const seats = [...councilSeats(state), ...ruleSeats(state)].map(({ id }) =>
    describeSeat(state, id),
  );
  const offline = offlineSeats(state).map(({ id }) => seatName(state, id));
  const lines = seats.length > 0 ? [`Seats: ${seats.join(', ')}.`] : [];
  if (offline.length > 0) {
    lines.push(
      `Offline mode: no model for ${offline.join(', ')}. An offline seat quotes the brief and takes no position.`,
    );
  }
  return lines;
}

/** Said once for each model, at its first call. */
function uncapped({ costCap, turns }: SessionState, { id, holder, calls }: Turn): string[] {
  if (costCap === undefined || holder.kind !== 'model' || calls.length > 1) return [];
  const first = turns.find((turn) => turn.calls.length > 0 && sameHolder(turn.holder, holder));
  if (first?.id !== id) return [];
  return [`The price of ${holder.model} is unknown, so costCap does not limit it.`];
}

function asking(state: SessionState, stage: Stage): string {
  const seatIds = seatsIn(state, stage).map(({ id }) => id);
  const asked = seatNames(state, seatIds) || 'nobody';
  return `${stage.title}: asking ${asked}${stage.sealed ? ', under seal' : ''}.`;
}

function speaker(state: SessionState, turn: Turn): string {
  return `${phaseOf(state, turn)}: ${describeSeat(state, turn.seatId, turn.holder)}`;
}

function phaseOf(state: SessionState, turn: Turn): string {
  const stage = stageOf(state, turn);
  if (stage) return turnTitle(stage, turn);
  const { round } = turn;
  if (round !== undefined) return roundName(state, round);
  return conclusionTitle(state);
}

function failure(state: SessionState, turn: Turn): string {
  const line = `${speaker(state, turn)} gave no answer: ${whyUnanswered(turn)}.`;
  const detail = turn.calls.at(-1)?.end?.detail;
  return detail ? `${line} ${detail}` : line;
}
