import { Refusal } from '../../input/refusal';
import { MISSING, type Person, type Seat, type SessionState } from '../state';
import type { Holder, SeatRole } from '../terms';

/** A seat that has been removed is found too, since what it said stays. */
export function seatOf(state: SessionState, seatId: string): Seat {
  const isIt = ({ id }: Seat) => id === seatId;
  return state.seats.find(isIt) ?? state.formerSeats.find(isIt) ?? noSuchSeat();
}

/** For a command, which can act only on a seat that is still there. */
export function presentSeat(state: SessionState, seatId: string): Seat {
  return state.seats.find(({ id }) => id === seatId) ?? noSuchSeat();
}

function noSuchSeat(): never {
  throw new Refusal('not-found', 'This session has no such seat.');
}

const deliberates = ({ role }: Seat) => role === 'seat';

/** The seats that deliberate, in speaking order. */
export const councilSeats = (state: SessionState): Seat[] => state.seats.filter(deliberates);

/** Those, and the ones that were removed after the start. */
export function seatsOnRecord(state: SessionState): Seat[] {
  const removed = state.formerSeats.filter(({ during }) => during !== 'lobby');
  return [...state.seats, ...removed].filter(deliberates);
}

/** The council's seats that someone or something holds. */
export function roster(state: SessionState): Seat[] {
  return councilSeats(state).filter(({ holder }) => holder.kind !== 'vacant');
}

/** The seats that can be given a turn. */
export const speakers = (state: SessionState): Seat[] =>
  roster(state).filter(({ muted }) => !muted);

export function seatWithRole(state: SessionState, role: SeatRole): Seat | undefined {
  return state.seats.find((seat) => seat.role === role);
}

export function isHeldBy({ holder }: { holder: Holder }, personId: string | undefined): boolean {
  return holder.kind === 'person' && holder.personId === personId;
}

/** An offline seat only quotes, and a vacant one does nothing. */
export const canWrite = ({ kind }: Holder): boolean => kind === 'person' || kind === 'model';

export function isStaffed(state: SessionState, role: SeatRole): boolean {
  const seat = seatWithRole(state, role);
  return seat !== undefined && !seat.muted && canWrite(seat.holder);
}

export function sameHolder(a: Holder, b: Holder): boolean {
  if (a.kind === 'model') return b.kind === 'model' && a.model === b.model;
  return a.kind === 'person' ? isHeldBy({ holder: b }, a.personId) : a.kind === b.kind;
}

export function seatHeldBy(state: SessionState, personId: string): Seat | undefined {
  return councilSeats(state).find((seat) => isHeldBy(seat, personId));
}

/** Everyone who has had a part in the session, with a guest who had to join again listed once. */
export function participants({ people, seats }: SessionState): Person[] {
  const earlier = new Set(seats.flatMap(({ heldBefore = [] }) => heldBefore));
  return people.filter(({ id }) => !earlier.has(id));
}

export function personName(state: SessionState, personId: string | undefined): string {
  return state.people.find(({ id }) => id === personId)?.name ?? MISSING;
}

/** A guest whose seat was given back has joined under more than one id. The first is the one asked about. */
export function idsOfPerson({ acts }: SessionState, personId: string): string[] {
  const returns = acts.flatMap((act) => (act.type === 'seat.returned' ? act.data : []));
  const ids = new Set([personId]);
  // A set's loop also visits what is added to it meanwhile.
  for (const id of ids) {
    for (const { from, to } of returns) if (id === from || id === to) ids.add(from).add(to);
  }
  return [...ids];
}

export function bareName(state: SessionState, { name, holder }: Pick<Seat, 'name' | 'holder'>) {
  return name ?? (holder.kind === 'person' ? personName(state, holder.personId) : MISSING);
}

/** The second seat to go by a name is told apart: "Alex (2)", or "Finance (rules)". */
export function seatName(state: SessionState, seatId: string): string {
  const seat = seatOf(state, seatId);
  const name = bareName(state, seat);
  if (seat.namesake <= 1) return name;
  return `${name} (${seat.role === 'rules' ? 'rules' : seat.namesake})`;
}

export const seatNames = (state: SessionState, seatIds: Iterable<string>): string =>
  [...new Set(seatIds)].map((seatId) => seatName(state, seatId)).join(', ');

export const isAttended = (state: SessionState): boolean => state.moderatorId !== undefined;
