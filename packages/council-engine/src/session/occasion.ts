import { Refusal } from '../input/refusal';
import type { Protocol } from '../protocols/protocol';
import type { Person } from './state';

/** Someone whom the server would let into the room, or who is at its door. */
export interface Attendee extends Person {
  /** False for a viewer, and for someone who has left the workspace. */
  mayAct: boolean;
  /** How long since they last had the room open; 0 while they have. */
  awaySeconds: number;
}

/** What a command is decided on, besides the session's state. */
export interface Occasion {
  actor: Person;
  now: Date;
  ownProtocol?: Protocol;
  /** The people whom the command concerns. The log cannot say where they are. */
  attendees: readonly Attendee[];
}

export function attendee({ attendees }: Occasion, personId: string): Attendee {
  const found = attendees.find(({ id }) => id === personId);
  if (!found) throw new Refusal('not-found', 'That person has no access to this session.');
  return found;
}
