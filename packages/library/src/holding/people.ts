import {
  isHeldBy,
  openTurns,
  type Command,
  type Person,
  type SessionState,
  type Turn,
} from '@council/engine';
import type { Form } from '@council/engine/authoring';

/** A person's open turn, for the host to put to them. */
export interface Asking {
  state: SessionState;
  turn: Turn;
  form: Form;
  person: Person;
  /** Aborted when the turn is over. */
  signal: AbortSignal;
  /** Gives a command in their name. */
  execute: (command: Command) => Promise<unknown>;
}

type Ask = (asking: Omit<Asking, 'form' | 'execute'>) => Promise<void>;

/** People's turns follow from the state, as models' do: each is asked once, for as long as it is open. */
export class PeopleAsked {
  readonly #turns = new Map<string, { over: AbortController; done: Promise<void> }>();

  constructor(private readonly ask: Ask) {}

  get anyWaiting(): boolean {
    return this.#turns.size > 0;
  }

  reconcile(state: SessionState): void {
    const open = openTurns(state);
    for (const [turnId, { over }] of this.#turns) {
      if (!open.some(({ id }) => id === turnId)) over.abort();
    }
    for (const turn of open) {
      const person = state.people.find(({ id }) => isHeldBy(turn, id));
      if (!person || this.#turns.has(turn.id)) continue;
      const over = new AbortController();
      const done = Promise.resolve({ state, turn, person, signal: over.signal })
        .then(this.ask)
        .finally(() => this.#turns.delete(turn.id));
      this.#turns.set(turn.id, { over, done });
    }
  }

  stop(): void {
    for (const { over } of this.#turns.values()) over.abort();
  }

  async answered(): Promise<void> {
    await Promise.all([...this.#turns.values()].map(({ done }) => done));
  }
}
