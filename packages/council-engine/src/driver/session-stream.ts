import pLimit from 'p-limit';
import { Conductor } from '../floor/conductor';
import { findBreak } from '../log/chain';
import { erase, isRedaction } from '../log/erasure';
import { DamagedLog } from '../log/log';
import type { SignedHead, StoredEvent } from '../log/stored-event';
import type { Draft } from '../session/events';
import { evolve, fold } from '../session/evolve';
import { readEvent, readEvents } from '../session/read-event';
import { blankState, type SessionState } from '../session/state';
import { writeEvent } from '../session/write-event';
import type { Ports } from './ports';

/** Who asked for a change, when a person did. */
export interface Origin {
  by?: string;
  command?: string;
}

/** One session's events and state as this node last saw them, and the only way to add to them. */
export class SessionStream {
  state: SessionState;
  events: StoredEvent[] = [];
  #conductor?: Conductor;
  #nextRefresh?: Promise<void>;
  // Only spares this node from racing itself. Between nodes, the log's key decides.
  readonly #oneAtATime = pLimit(1);

  constructor(
    sessionId: string,
    private readonly ports: Ports,
    private readonly onChange: (state: SessionState) => void,
  ) {
    this.state = blankState(sessionId);
  }

  /** Reads whatever other nodes have added. All who ask before a read has begun share it. */
  refresh(): Promise<void> {
    this.#nextRefresh ??= this.#oneAtATime(() => {
      this.#nextRefresh = undefined;
      return this.#readTail();
    });
    return this.#nextRefresh;
  }

  /**
   * Stores what `decide` returns, with all that follows from it, and only then tells anyone.
   * `decide` runs again on the newer state whenever another node got there first.
   */
  commit(decide: (state: SessionState) => Draft[], origin: Origin = {}): Promise<SessionState> {
    return this.#oneAtATime(async () => {
      // This node is most often level with the log, and an append that is taken proves that it was.
      const hoped = this.#hopeFor(decide);
      if (hoped.length > 0 && (await this.#tryAppend(hoped, origin))) return this.state;

      await this.#readTail();
      for (;;) {
        const seen = this.state.seq;
        if (await this.#tryAppend(decide(this.state), origin)) return this.state;
        await this.#readTail();
        if (this.state.seq === seen) {
          throw new DamagedLog(`The log of this session cannot be added to after event ${seen}.`);
        }
      }
    });
  }

  /** A refusal counts for nothing until the tail has been read. */
  #hopeFor(decide: (state: SessionState) => Draft[]): Draft[] {
    try {
      return decide(this.state);
    } catch {
      return [];
    }
  }

  async #readTail(): Promise<void> {
    const { id, seq } = this.state;
    const head = await this.ports.log.head(id);
    if (!head || head.length === seq) return;

    // Events past this head are another node's, which the next read takes with their own head.
    const tail = (await this.ports.log.read(id, seq)).filter((event) => event.seq <= head.length);
    this.#requireSigned(tail, head);
    if (tail.some(isRedaction)) this.#startOver([...this.events, ...tail]);
    else for (const event of tail) this.#take(event);
    this.onChange(this.state);
  }

  #take(event: StoredEvent): void {
    this.state = evolve(this.state, readEvent(event));
    this.events.push(event);
    this.#conductor?.observe(this.state);
  }

  /** A redaction reaches back, so what this node holds of the earlier events has to change too. */
  #startOver(events: readonly StoredEvent[]): void {
    this.events = erase(events);
    this.state = fold(this.state.id, this.events);
    this.#conductor = undefined;
  }

  /** Anyone can work out a chain afresh, and the next append would put our signature on theirs. */
  #requireSigned(tail: readonly StoredEvent[], head: SignedHead): void {
    const broken = findBreak(this.#last(), tail);
    if (broken) throw new DamagedLog(`The log of this session was altered at event ${broken}.`);

    const { seq: length, hash } = tail.at(-1) ?? this.#last();
    if (length < head.length) {
      throw new DamagedLog(
        `The log of this session ends at event ${length}, short of its signed head.`,
      );
    }
    // Ed25519 is deterministic, so signing again checks the key, the length and the hash at once.
    if (
      this.ports.signer.sign({ stream: this.state.id, length, hash }).signature !== head.signature
    ) {
      throw new DamagedLog('The log of this session is not the one that this server signed.');
    }
  }

  async #tryAppend(decided: Draft[], origin: Origin): Promise<boolean> {
    // The conductor runs ahead of the log here, so it is kept only if the append succeeds.
    const conductor = this.#conductor ?? this.#resume();
    this.#conductor = undefined;
    const { events, state, erased } = this.#prepare(decided, origin, conductor);

    const last = events.at(-1);
    if (last) {
      const head = this.ports.signer.sign({ stream: state.id, length: last.seq, hash: last.hash });
      const outcome = await this.ports.log.append({ events, head, state, erased });
      if (outcome === 'conflict') return false;
      this.state = state;
      for (const event of erased) this.events[event.seq - 1] = event;
      this.events.push(...events);
      this.ports.broadcast.events(state, events);
    }
    this.#conductor = conductor;
    this.onChange(state);
    return true;
  }

  #prepare(decided: Draft[], { by, command }: Origin, conductor: Conductor) {
    const { randomBytes } = this.ports;
    const now = this.ports.now();
    const at = now.toISOString();
    const events: StoredEvent[] = [];
    let { state } = this;

    const write = (draft: Draft, origin: Origin = {}) => {
      const event = writeEvent(events.at(-1) ?? this.#last(), draft, {
        at,
        randomBytes,
        ...origin,
      });
      events.push(event);
      state = evolve(state, readEvent(event));
      conductor.observe(state);
    };

    decided.forEach((draft, index) =>
      write(draft, { by, command: index === 0 ? command : undefined }),
    );
    const follow = () => conductor.next(state, now);
    for (let next = follow(); next.length > 0; next = follow()) {
      for (const draft of next) write(draft);
    }
    if (!events.some(isRedaction)) return { events, state, erased: [] };

    const all = [...this.events, ...events];
    const kept = erase(all);
    const erased = kept.filter((event, at) => event !== all[at]);
    return { events, state: fold(state.id, kept), erased };
  }

  #resume(): Conductor {
    const conductor = new Conductor(this.ports.ownProtocol);
    if (this.state.phase !== 'deliberating') return conductor;
    let state = blankState(this.state.id);
    for (const event of readEvents(this.events)) {
      state = evolve(state, event);
      conductor.observe(state);
    }
    return conductor;
  }

  #last(): { seq: number; hash: string } {
    return this.events.at(-1) ?? { seq: 0, hash: this.state.id };
  }
}
