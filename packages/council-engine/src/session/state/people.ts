import type { Holder, SeatRole } from '../terms';
import type { Phase } from './phase';

export interface Person {
  id: string;
  name: string;
  guest: boolean;
}

/** Someone who asks, after the start, to be let in or to be given a seat. */
export interface Knock {
  person: Person;
  wantsSeat: boolean;
}

export interface Seat {
  id: string;
  role: SeatRole;
  /** Absent for a seat that a person added for themselves: it goes by their name. */
  name?: string;
  /** Tells apart the people who chose the same name, counting from 1. */
  namesake: number;
  /** Which of its protocol's own seats it is, whatever it is called. */
  part?: string;
  charter: string;
  checklist: readonly string[];
  holder: Holder;
  /** Where it was given back to a guest, the ids under which they held it before. */
  heldBefore?: readonly string[];
  muted: boolean;
}

export interface FormerSeat extends Seat {
  /** The phase in which it was removed. */
  during: Phase;
}
