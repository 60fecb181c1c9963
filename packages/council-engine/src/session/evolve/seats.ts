import { sameText } from '../../input/text';
import type { SessionEvent } from '../events';
import { bareName, councilSeats, isHeldBy, sameHolder, seatOf, seatsOnRecord } from '../queries';
import type { Seat, SessionState } from '../state';

export function evolveSeats(
  state: SessionState,
  { type, data, parts }: SessionEvent,
): Partial<SessionState> | undefined {
  switch (type) {
    case 'seat.added': {
      const { name, charter = '', checklist = [] } = parts ?? {};
      const { seatId: id, role, holder, part } = data;
      const seat = { id, role, holder, part, name, charter, checklist, muted: false };
      return { seats: [...state.seats, { ...seat, namesake: namesakeOf(state, seat) }] };
    }
    case 'seat.reassigned':
      return changeSeat(state, data.seatId, { holder: data.holder, heldBefore: undefined });
    case 'seat.returned':
      return {
        seats: state.seats.map((seat) => (isHeldBy(seat, data.from) ? returned(seat, data) : seat)),
      };
    case 'seat.muted':
      return {
        ...changeSeat(state, data.seatId, { muted: data.muted }),
        ...(data.muted && outOfTheQueues(state, data.seatId)),
      };
    case 'seat.removed':
      return {
        ...outOfTheQueues(state, data.seatId),
        hands: state.hands.filter((seatId) => seatId !== data.seatId),
        seats: state.seats.filter(({ id }) => id !== data.seatId),
        formerSeats: [...state.formerSeats, { ...seatOf(state, data.seatId), during: state.phase }],
      };
    case 'seat.moved': {
      const others = councilSeats(state).filter(({ id }) => id !== data.seatId);
      const officers = state.seats.filter(({ role }) => role !== 'seat');
      return { seats: [...others.toSpliced(data.to, 0, seatOf(state, data.seatId)), ...officers] };
    }
    default:
      return undefined;
  }
}

/** Settled as the seat is added, so that no later move or removal swaps two people's names. */
function namesakeOf(state: SessionState, seat: Pick<Seat, 'name' | 'holder'>): number {
  const name = bareName(state, seat);
  const namesakes = [...state.seats, ...seatsOnRecord(state)].filter((other) =>
    sameText(bareName(state, other), name),
  );
  const own = namesakes.find(
    ({ holder }) => holder.kind === 'person' && sameHolder(holder, seat.holder),
  );
  return own?.namesake ?? Math.max(0, ...namesakes.map(({ namesake }) => namesake)) + 1;
}

function returned(seat: Seat, { from, to }: { from: string; to: string }): Seat {
  const heldBefore = [...(seat.heldBefore ?? []), from].filter((id) => id !== to);
  return { ...seat, holder: { kind: 'person', personId: to }, heldBefore };
}

function changeSeat({ seats }: SessionState, seatId: string, change: Partial<Seat>) {
  return { seats: seats.map((seat) => (seat.id === seatId ? { ...seat, ...change } : seat)) };
}

function outOfTheQueues({ called, skipping }: SessionState, seatId: string) {
  return {
    called: called.filter((call) => call.seatId !== seatId),
    skipping: skipping.filter((id) => id !== seatId),
  };
}
