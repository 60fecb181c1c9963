import {
  councilSeats,
  ruleSeats,
  expiry,
  machineTurns,
  statusOf,
  personName,
  type SessionState,
} from '@council/engine';

/** A row of `session_summaries`. */
export function summaryOf(state: SessionState) {
  const { kind, label } = statusOf(state);
  return {
    id: state.id,
    question: state.question,
    council_name: state.councilName,
    moderator: state.moderatorId && personName(state, state.moderatorId),
    phase: state.phase,
    status: kind,
    label,
    seats: councilSeats(state).length + ruleSeats(state).length,
    opened_at: state.openedAt,
    has_work: machineTurns(state).length > 0 || expiry(state) !== undefined,
  };
}
