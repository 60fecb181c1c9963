import type { StoredEvent } from '../log/stored-event';
import type { Draft } from './events';
import type { Person, SessionState } from './state';

/** Decides on events as a command does, but is never taken from a client. */
export type Amendment = (session: {
  state: SessionState;
  events: readonly StoredEvent[];
  actor: Person;
}) => Draft[];
