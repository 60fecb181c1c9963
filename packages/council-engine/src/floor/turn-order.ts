import { contributions, currentRound, latestContribution, roster } from '../session/queries';
import type { Seat, SessionState, Turn } from '../session/state';
import type { ChosenBy, TurnStrategy } from '../session/terms';

export interface Speaker {
  seatId: string;
  chosenBy?: ChosenBy;
  prompt?: string;
  retry?: boolean;
}

export function turnsThisRound(state: SessionState): Turn[] {
  return contributions(state).filter(({ round }) => round === currentRound(state));
}

/** The seat that the moderator has called on. It goes before any order, and a retry before a call. */
export function calledSpeaker(state: SessionState): Speaker | undefined {
  const call = state.called.find(({ retry }) => retry) ?? state.called[0];
  return call && { ...call, chosenBy: 'moderator' };
}

export function nextInOrder(state: SessionState): Speaker | undefined {
  const asked = new Set(turnsThisRound(state).map(({ seatId }) => seatId));
  const seat = roster(state).find(({ id }) => !asked.has(id));
  return seat && { seatId: seat.id };
}

/** Everyone but the last speaker. */
export function eligibleSeats(state: SessionState): Seat[] {
  const last = contributions(state).at(-1);
  return roster(state).filter(({ id }) => id !== last?.seatId);
}

export function longestWaiting(state: SessionState): Speaker | undefined {
  const lastAsked = ({ id }: Seat) => latestContribution(state, id)?.seq ?? 0;
  const [seat] = eligibleSeats(state).sort((a, b) => lastAsked(a) - lastAsked(b));
  return seat && { seatId: seat.id, chosenBy: 'longest-wait' };
}

/** A directed round is as many turns as seats. A retry makes up for one that was already counted. */
const directedTurnsLeft = (state: SessionState) =>
  roster(state).length - turnsThisRound(state).filter(({ retry }) => !retry).length;

const ROUND_IS_OVER: Record<TurnStrategy, (state: SessionState) => boolean> = {
  'round-robin': (state) => state.called.length === 0 && !nextInOrder(state),
  'moderator-directed': (state) =>
    !state.called.some(({ retry }) => retry) && directedTurnsLeft(state) <= 0,
};

/** How many more turns the moderator can give. Under round-robin, a call lengthens its round. */
export function turnsLeft(state: SessionState): number {
  const { turnStrategy, maxRounds } = state.settings;
  if (turnStrategy === 'round-robin') return Infinity;
  return directedTurnsLeft(state) + (maxRounds - currentRound(state)) * roster(state).length;
}

export function roundIsOver(state: SessionState): boolean {
  return ROUND_IS_OVER[state.settings.turnStrategy](state);
}

/** Who speaks after the current turn, where that is already settled. */
export function upNext(state: SessionState): string | undefined {
  if (state.phase !== 'deliberating') return undefined;
  const { turnStrategy, maxRounds } = state.settings;
  if (turnStrategy !== 'round-robin') return calledSpeaker(state)?.seatId;
  const next = calledSpeaker(state) ?? nextInOrder(state);
  return next?.seatId ?? (currentRound(state) < maxRounds ? roster(state)[0]?.id : undefined);
}
