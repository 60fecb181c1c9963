import type { Model, Person, Store } from './own';
import type { Session, SessionEvent } from './session';

/** Who holds a seat or the chair. With neither, and no model for the whole council, a seat is offline. */
export interface Holder {
  /** `PROVIDER/ID`, or a model of the program's own. */
  model?: string | Model;
  person?: Person;
}

export interface Seat extends Holder {
  name: string;
  /** Its lens: what it attends to. */
  charter?: string;
  /** What it wants to know of any brief. */
  checklist?: readonly string[];
}

/** What may end a Panel before its last round. */
export type Termination =
  | { type: 'max-rounds' }
  | { type: 'consensus'; minParticipants?: number; keywords?: readonly string[] }
  | { type: 'moderator-decision'; keywords?: readonly string[] }
  | { type: 'keyword'; keyword: string };

/** A set-up that can hear any number of questions, also at once. */
export interface Council {
  /** Holds a session. It resolves also when seats fail, and when it is aborted. */
  convene(question: string, options?: ConveneOptions): Promise<Session>;
}

export interface ConveneOptions {
  /** Context for every seat. */
  brief?: string;
  /** Candidate answers. Seats can propose more. */
  options?: readonly string[];
  /** What to judge an answer by. */
  criteria?: readonly string[];
  /** For a Review: values for its rules' fields. */
  facts?: Record<string, string | number | boolean>;
  onEvent?: (event: SessionEvent) => void;
  /** Closes the calls in flight, and ends the session with what it has. */
  signal?: AbortSignal;
  store?: Store;
  /** Where providers' keys and addresses are read. The default is `process.env`. */
  env?: Record<string, string | undefined>;
}
