import { Refusal } from '../input/refusal';
import { MISSING, type Seat, type SessionState, type Turn } from './state';
import type { SeatRole } from './terms';

export function seatOf(state: SessionState, seatId: string): Seat {
  const seat = state.seats.find(({ id }) => id === seatId);
  if (!seat) throw new Refusal('not-found', 'This session has no such seat.');
  return seat;
}

export function findTurn(state: SessionState, turnId: string): Turn | undefined {
  return state.turns.findLast(({ id }) => id === turnId);
}

export function turnOf(state: SessionState, turnId: string): Turn {
  const turn = findTurn(state, turnId);
  if (!turn) throw new Refusal('not-found', 'This session has no such turn.');
  return turn;
}

/** The seats that deliberate, in speaking order. */
export function councilSeats(state: SessionState): Seat[] {
  return state.seats.filter(({ role }) => role === 'seat');
}

/** The council's seats that someone or something holds. */
export function roster(state: SessionState): Seat[] {
  return councilSeats(state).filter(({ holder }) => holder.kind !== 'vacant');
}

export function seatWithRole(state: SessionState, role: SeatRole): Seat | undefined {
  return state.seats.find((seat) => seat.role === role);
}

export function isHeldBy({ holder }: Seat | Turn, personId: string | undefined): boolean {
  return holder.kind === 'person' && holder.personId === personId;
}

export function seatHeldBy(state: SessionState, personId: string): Seat | undefined {
  return councilSeats(state).find((seat) => isHeldBy(seat, personId));
}

export function personName(state: SessionState, personId: string | undefined): string {
  return state.people.find(({ id }) => id === personId)?.name ?? MISSING;
}

/** People choose their own names, so the second seat to go by one is told apart: "Alex (2)". */
export function seatName(state: SessionState, seatId: string): string {
  const nameOf = ({ name, holder }: Seat) =>
    name ?? (holder.kind === 'person' ? personName(state, holder.personId) : MISSING);
  const seat = seatOf(state, seatId);
  if (seat.name !== undefined) return seat.name;

  const name = nameOf(seat);
  const earlier = state.seats.slice(0, state.seats.indexOf(seat));
  const namesakes = earlier.filter((other) => nameOf(other).toLowerCase() === name.toLowerCase());
  return namesakes.length > 0 ? `${name} (${namesakes.length + 1})` : name;
}

export function optionLabel(state: SessionState, optionId: string): string {
  return state.options.find(({ id }) => id === optionId)?.label ?? MISSING;
}

export function openTurns(state: SessionState): Turn[] {
  return state.turns.filter(({ status }) => status === 'open');
}

/** The open turns that need no person: those of models and offline seats. */
export function machineTurns(state: SessionState): Turn[] {
  return openTurns(state).filter(({ holder }) => holder.kind !== 'person');
}

/** A council seat's turn in the deliberation, rather than a ballot or a moderator's pick. */
export function isContribution(turn: Turn): boolean {
  return turn.role === 'seat' && turn.round !== undefined;
}

export function contributions(state: SessionState): Turn[] {
  return state.turns.filter(isContribution);
}

export function latestContribution(state: SessionState, seatId: string): Turn | undefined {
  return state.turns.findLast((turn) => turn.seatId === seatId && isContribution(turn));
}

export function anyoneAnswered(state: SessionState): boolean {
  return state.turns.some((turn) => isContribution(turn) && turn.status === 'answered');
}

export const currentRound = (state: SessionState): number => state.roundsCompleted + 1;

export function roundsRemain({ roundsCompleted, settings }: SessionState): boolean {
  return roundsCompleted < settings.maxRounds;
}

export const isAttended = (state: SessionState): boolean => state.moderatorId !== undefined;

export function byRound(turns: readonly Turn[]): { round: number; turns: Turn[] }[] {
  const rounds = new Set(turns.flatMap(({ round }) => round ?? []));
  return [...rounds].map((round) => ({
    round,
    turns: turns.filter((turn) => turn.round === round),
  }));
}
