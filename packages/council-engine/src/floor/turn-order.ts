import {
  callsAreAsides,
  currentRound,
  discussion,
  floorTurn,
  goesByStages,
  hasTheFloor,
  isAside,
  isAttended,
  latestInDiscussion,
  openStage,
  seatOf,
  seatWithRole,
  speakers,
  yetToAsk,
} from '../session/queries';
import type { CalledSeat, Seat, SessionState } from '../session/state';
import type { ChosenBy, TurnStrategy } from '../session/terms';
import type { Turn } from '../session/turn';

export interface Speaker extends Partial<CalledSeat> {
  seatId: string;
  chosenBy?: ChosenBy;
}

export function turnsThisRound(state: SessionState): Turn[] {
  return discussion(state).filter((turn) => turn.round === currentRound(state) && !isAside(turn));
}

/** A retry makes up for a turn already counted, and an answer to a question comes on top. */
export const isExtra = ({ retry, question }: Pick<CalledSeat, 'retry' | 'question'>): boolean =>
  retry || question !== undefined;

/** The seats that the moderator has called on. They go before any order, and extra turns first. */
export function callsInOrder({ called }: SessionState): CalledSeat[] {
  return called.toSorted((a, b) => Number(isExtra(b)) - Number(isExtra(a)));
}

function calledSpeaker(state: SessionState): Speaker | undefined {
  const [call] = callsInOrder(state);
  return call && { ...call, chosenBy: 'moderator' };
}

function nextInOrder(state: SessionState): Speaker | undefined {
  const asked = turnsThisRound(state).filter(({ question }) => question === undefined);
  const seat = speakers(state).find(({ id }) => !asked.some(({ seatId }) => seatId === id));
  return seat && { seatId: seat.id };
}

/** Everyone but the last speaker. */
export function eligibleSeats(state: SessionState): Seat[] {
  const last = discussion(state).at(-1);
  return speakers(state).filter(({ id }) => id !== last?.seatId);
}

function longestWaiting(state: SessionState): Speaker | undefined {
  const lastAsked = ({ id }: Seat) => latestInDiscussion(state, id)?.seq ?? 0;
  const [seat] = eligibleSeats(state).sort((a, b) => lastAsked(a) - lastAsked(b));
  return seat && { seatId: seat.id, chosenBy: 'longest-wait' };
}

/** Muting it leaves the directing to the person who moderates. */
export function aiModerator(state: SessionState): Seat | undefined {
  const seat = seatWithRole(state, 'moderator');
  return seat?.muted ? undefined : seat;
}

/** The AI moderator's turn, until a seat has spoken after it or a person has gone on past its close. */
export function latestPick(state: SessionState): Turn | undefined {
  const turn = state.turns.findLast(hasTheFloor);
  if (turn?.role !== 'moderator') return undefined;
  return turn.seq < state.wentOnAt && !turn.fields?.seat ? undefined : turn;
}

function directedSpeaker(state: SessionState): Speaker | undefined {
  if (!aiModerator(state)) return isAttended(state) ? undefined : longestWaiting(state);
  const pick = latestPick(state);
  if (!pick || pick.status === 'open') return undefined;
  const seat = eligibleSeats(state).find(({ id }) => id === pick.fields?.seat);
  if (!seat) return longestWaiting(state);
  return { seatId: seat.id, prompt: pick.speech || undefined, chosenBy: 'ai-moderator' };
}

/** Who is given the floor when it is next free. Nobody, while a moderator has yet to say. */
export function nextSpeaker(state: SessionState): Speaker | undefined {
  const directed = state.settings.turnStrategy === 'moderator-directed';
  return calledSpeaker(state) ?? (directed ? directedSpeaker(state) : nextInOrder(state));
}

/** A directed round is as many turns as seats. */
function directedTurnsLeft(state: SessionState): number {
  const counted = turnsThisRound(state).filter((turn) => !isExtra(turn) && !turn.overruled);
  return speakers(state).length - counted.length;
}

const ROUND_IS_OVER: Record<TurnStrategy, (state: SessionState) => boolean> = {
  'round-robin': (state) => state.called.length === 0 && !nextInOrder(state),
  'moderator-directed': (state) => !state.called.some(isExtra) && directedTurnsLeft(state) <= 0,
};

/** How many more turns the moderator can give. Under round-robin, a call lengthens its round. */
export function turnsLeft(state: SessionState): number {
  const { turnStrategy, maxRounds } = state.settings;
  if (turnStrategy === 'round-robin') return Infinity;
  const laterRounds = maxRounds - currentRound(state);
  return Math.max(0, directedTurnsLeft(state)) + laterRounds * speakers(state).length;
}

/** With every seat muted no round passes: the room waits. */
export function roundIsOver(state: SessionState): boolean {
  return speakers(state).length > 0 && ROUND_IS_OVER[state.settings.turnStrategy](state);
}

/** Reopening gives the rest of a round that was cut short or else one more, whatever was planned. */
export function roundsWithOneMore(state: SessionState): number {
  if (!state.termination) return state.settings.maxRounds + 1;
  return currentRound(state) + Number(roundIsOver(state));
}

/** Who speaks after the current turn, where that is already settled. */
export function upNext(state: SessionState): string | undefined {
  if (callsAreAsides(state)) return state.called[0]?.seatId;
  if (state.phase !== 'deliberating') return undefined;
  const { turnStrategy, maxRounds } = state.settings;
  const startsAgain = turnStrategy === 'round-robin' && currentRound(state) < maxRounds;
  return nextSpeaker(state)?.seatId ?? (startsAgain ? speakers(state)[0]?.id : undefined);
}

/** Calling on a seat is a go-ahead in itself. */
export function needsGoAhead(state: SessionState, { seatId, chosenBy }: Speaker): boolean {
  if (state.meeting.pace === 'flow' || !isAttended(state) || chosenBy === 'moderator') return false;
  const { role, holder } = seatOf(state, seatId);
  const isCleared = openStage(state)?.cleared ?? state.cleared === seatId;
  const letThrough = isCleared || state.skipping.includes(seatId);
  return role === 'seat' && holder.kind === 'model' && !letThrough;
}

/** The AI seat for which the floor is waiting on the moderator's go-ahead, if there is one. In a stage it stands for all. */
export function awaitingGoAhead(state: SessionState): Speaker | undefined {
  if (state.phase !== 'deliberating' || state.pause || floorTurn(state)) return undefined;
  const stage = openStage(state);
  const inStage = stage ? yetToAsk(state, stage).map(({ id }) => ({ seatId: id })) : [];
  const next = goesByStages(state) ? inStage : [nextSpeaker(state)];
  return next.find((speaker) => speaker && needsGoAhead(state, speaker));
}
