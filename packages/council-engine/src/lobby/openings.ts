import { whyNoRemarks } from '../floor/remarks';
import { cutOpenTurns, nextTurnId } from '../floor/turns';
import { parseOrRefuse, Refusal } from '../input/refusal';
import type { CommandOf } from '../session/commands';
import type { Draft, DraftOf } from '../session/events';
import type { Occasion } from '../session/occasion';
import {
  councilSeats,
  isHeldBy,
  isOpening,
  sameHolder,
  seatHeldBy,
  seatOf,
} from '../session/queries';
import type { Seat, SessionState } from '../session/state';
import { OPENING_ROUND, type Turn } from '../session/turn';
import { acceptOpening, openingForm, openingSchema } from './opening-form';

/**
 * The seat's latest, if it is from whoever holds the seat now. Any other stays sealed for good. After
 * the start no opening is written again, so a model's stands even if the model is replaced.
 */
export function openingOf(
  state: SessionState,
  { id, holder, heldBefore = [] }: Seat,
): Turn | undefined {
  const latest = state.turns.findLast((turn) => turn.seatId === id && isOpening(turn));
  if (!latest) return undefined;
  const outlives = state.phase !== 'lobby' && latest.holder.kind === 'model';
  const isTheirs =
    sameHolder(latest.holder, holder) || heldBefore.some((one) => isHeldBy(latest, one));
  return outlives || isTheirs ? latest : undefined;
}

/** Whether the question, its options or its brief were edited after this opening. */
export const isStale = ({ framedAt }: SessionState, { seq }: Turn): boolean => seq < framedAt;

export function owesOpening(state: SessionState, seat: Seat): boolean {
  if (!state.meeting.openings || state.phase !== 'lobby') return false;
  if (seat.role !== 'seat' || seat.holder.kind !== 'person') return false;
  const opening = openingOf(state, seat);
  return !opening || isStale(state, opening);
}

/** An opening can be replaced until the start. After it, a first one is taken, and marked late. */
export function mayFileOpening(state: SessionState, seat: Seat): boolean {
  if (!state.meeting.openings) return false;
  const isHeard = openingOf(state, seat)?.sealed === false;
  return state.phase === 'lobby' || !(isHeard || whyNoRemarks(state, seat));
}

function openingAsked(state: SessionState, seatId: string): DraftOf<'turn.opened'> {
  const form = openingForm.name;
  const timing = state.phase === 'lobby' ? ({ sealed: true } as const) : ({ late: true } as const);
  const turnId = nextTurnId(state, form, seatId);
  return { type: 'turn.opened', data: { turnId, seatId, form, round: OPENING_ROUND, ...timing } };
}

export function fileOpening(
  state: SessionState,
  { answer }: CommandOf<'opening.file'>,
  { actor }: Occasion,
): Draft[] {
  const seat = seatHeldBy(state, actor.id);
  if (!seat) throw new Refusal('not-allowed', 'Take a seat before you file an opening.');
  if (!mayFileOpening(state, seat)) {
    const why = state.meeting.openings
      ? 'Your opening can no longer be filed or changed'
      : 'This session has no openings';
    throw new Refusal('wrong-phase', `${why}.`);
  }
  const opening = parseOrRefuse(openingSchema(state, state.options), answer);
  const asked = openingAsked(state, seat.id);
  const { turnId: id, sealed = false } = asked.data;
  return [asked, ...acceptOpening(opening, state, { id, seatId: seat.id, sealed })];
}

/** Every model's opening is prepared in the lobby, and again when what it answered has changed. */
export function openingsDue(state: SessionState): Draft[] {
  const outdated = (turn: Turn) =>
    isStale(state, turn) || !sameHolder(turn.holder, seatOf(state, turn.seatId).holder);
  const cut = cutOpenTurns(state, outdated);
  if (cut.length > 0 || !state.meeting.openings) return cut;

  return councilSeats(state)
    .filter((seat) => {
      const opening = openingOf(state, seat);
      return seat.holder.kind === 'model' && (!opening || isStale(state, opening));
    })
    .map(({ id }) => openingAsked(state, id));
}
