import {
  councilSeats,
  ruleSeats,
  expiry,
  machineTurns,
  outcomeOf,
  personName,
  type SessionState,
} from '@council/engine';
import type { SessionSummary } from './generated/client';

export function summaryOf(state: SessionState): SessionSummary {
  const { kind, label } = outcomeOf(state);
  return {
    id: state.id,
    question: state.question,
    councilName: state.councilName ?? null,
    moderator: state.moderatorId ? personName(state, state.moderatorId) : null,
    phase: state.phase,
    outcome: kind,
    label,
    seats: councilSeats(state).length + ruleSeats(state).length,
    openedAt: new Date(state.openedAt),
    hasWork: machineTurns(state).length > 0 || expiry(state) !== undefined,
  };
}
