import type { Speech } from './session';

/** A model that the program calls itself. */
export interface Model {
  /** Up to 200 ASCII characters with no spaces. The record calls it `compatible/NAME`. */
  name: string;
  /** How many tokens a request and its reply may hold together. The default is 128,000. */
  contextTokens?: number;
  /** One JSON object that fits the schema, as text: whole, or in pieces. To throw fails the turn. */
  reply(request: ModelRequest): string | Promise<string> | AsyncIterable<string>;
}

export interface ModelRequest {
  system: string;
  /** The question, the brief, what has been said, and what is asked now. */
  prompt: string;
  /** JSON Schema, which the prompt also spells out. */
  schema: Record<string, unknown>;
  maxOutputTokens: number;
  /** Aborted when the reply is no longer wanted. */
  signal: AbortSignal;
}

/** Is called for each of a person's turns, and has as long as it needs. */
export type Person = (turn: PersonTurn) => PersonAnswer | Promise<PersonAnswer>;

export interface PersonTurn {
  seat: string;
  question: string;
  /** What they are asked to do. */
  task: string;
  options: { id: string; label: string }[];
  /** What the room has heard so far. Nothing that is still sealed is in it. */
  transcript: Speech[];
  /** JSON Schema for the answer. Some protocols ask for more than speech and a position. */
  schema: Record<string, unknown>;
  /** The seat or the point for which a key or an id in `schema` stands. */
  legend: Record<string, string>;
  /** What was wrong with the last answer to this turn, if it is being asked again. */
  problem?: string;
  /** Aborted when the answer is no longer wanted. */
  signal: AbortSignal;
}

/** Text alone is a speech with no position. Null passes the turn. */
export type PersonAnswer =
  | string
  | null
  | {
      speech?: string;
      /** An option's id. */
      position?: string | null;
      confidence?: 'low' | 'medium' | 'high' | null;
      [field: string]: unknown;
    };

/** Says who is asked what, and when. The chair concludes once `deliberate` returns. */
export interface Protocol {
  name: string;
  /** A generator function, not an async one. It waits for a phase with `yield* floor.ask(…)`. */
  deliberate(floor: Floor): Iterable<unknown>;
}

export interface Floor {
  question: string;
  /** The seats' names, in the council's order. */
  seats: string[];
  /** Asks seats all at once, as a round of its own, and gives the answers of models and people. */
  ask(phase: Phase): Generator<unknown, Speech[], void>;
}

export interface Phase {
  title: string;
  /** Models obey this, so put nobody's speech in it. They are shown the earlier phases as data. */
  instruction: string;
  /** Whom to ask, by name. The default is every seat. */
  seats?: readonly string[];
  /** Models are shown no other seat's words, and nobody sees an answer until all are in. */
  sealed?: boolean;
}

/** Keeps sessions' logs. A log is JSON text, which `council verify` can check. */
export interface Store {
  /** Is called once for a session, when it is over. */
  save(id: string, log: string): Promise<void>;
  load(id: string): Promise<string | undefined>;
  /** The ids of the sessions that it holds. */
  list(): Promise<string[]>;
}
