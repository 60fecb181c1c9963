import type { Beginning } from '../council/open-session';
import { abandon } from '../floor/stages';
import { expiry } from '../floor/timers';
import { Refusal } from '../input/refusal';
import type { StoredEvent } from '../log/stored-event';
import { releaseForMonth } from '../models/caps';
import type { Amendment } from '../session/amendment';
import type { Command } from '../session/commands';
import { decide } from '../session/decide';
import type { Attendee } from '../session/occasion';
import { machineTurns } from '../session/queries';
import type { Person, SessionState } from '../session/state';
import { viewOf, type Viewer } from '../session/visibility';
import type { Delta } from './delta';
import type { Job, Ports } from './ports';
import { SessionStream } from './session-stream';
import { StreamCache } from './stream-cache';
import { TurnRunner } from './turn-runner';

export interface View {
  events: StoredEvent[];
  head: number;
  /** What models are saying right now. */
  live: Delta[];
  /** The server's clock, in milliseconds, which every deadline goes by. */
  now: number;
}

/** Runs sessions, wherever it is: only the ports differ between the server and the library. */
export class Driver {
  readonly #streams = new StreamCache();
  readonly #runners = new Set<TurnRunner>();
  #stopped = false;

  constructor(private readonly ports: Ports) {
    ports.jobs.process((job) => this.#work(job));
  }

  /** Opening the same session again changes nothing. */
  open(sessionId: string, drafts: Beginning): Promise<SessionState> {
    const by = drafts[0].data.moderatorId;
    return this.#stream(sessionId).commit((state) => (state.seq === 0 ? drafts : []), { by });
  }

  /** Resolves once the command is stored, with the seq of its first event. Safe to repeat. */
  async execute(
    sessionId: string,
    id: string,
    actor: Person,
    command: Command,
    attendees: readonly Attendee[] = [],
  ): Promise<{ seq: number }> {
    const stream = this.#stream(sessionId);
    let seq = 0;
    await stream.commit(
      (state) => {
        requireExists(state);
        const first = stream.events.findLast((event) => event.command === id);
        if (first && first.by !== actor.id) {
          throw new Refusal('command-id-used', 'Someone else has used this command id.');
        }
        seq = first?.seq ?? state.seq + 1;
        const { now, ownProtocol } = this.ports;
        return first ? [] : decide(state, command, { actor, attendees, now: now(), ownProtocol });
      },
      { by: actor.id, command: id },
    );
    return { seq };
  }

  /** Stores what is no command, because only the host can tell whether this person may ask for it. */
  async amend(sessionId: string, actor: Person, amendment: Amendment): Promise<void> {
    const stream = this.#stream(sessionId);
    await stream.commit(
      (state) => {
        requireExists(state);
        return amendment({ state, events: stream.events, actor });
      },
      { by: actor.id },
    );
  }

  /** Ends a session that has no moderator to close it, unless it has ended. */
  abandon(sessionId: string): Promise<SessionState> {
    return this.#stream(sessionId).commit((state) => (state.ending ? [] : abandon(state)));
  }

  /**
   * The whole state, sealed parts included. Not for showing to anyone.
   * A caller that has just read the log's length spares the driver doing so.
   */
  async state(sessionId: string, length?: number): Promise<SessionState> {
    const { state } = this.#stream(sessionId);
    return length && state.seq >= length ? state : (await this.#fresh(sessionId)).state;
  }

  /** The state and the whole log, sealed parts included. Not for showing to anyone. */
  async whole(sessionId: string): Promise<{ state: SessionState; events: readonly StoredEvent[] }> {
    const { state, events } = await this.#fresh(sessionId);
    return { state, events };
  }

  /** Drops what this node holds of a session that has been deleted. */
  forget(sessionId: string): void {
    this.#streams.delete(sessionId);
  }

  /** Everything after a seq, as this viewer may see it. */
  async view(sessionId: string, viewer: Viewer, after = 0): Promise<View> {
    const { state, events } = await this.#fresh(sessionId);
    return {
      events: viewOf(state, viewer, events.slice(after)),
      head: state.seq,
      live: this.speech(sessionId),
      now: this.ports.now().getTime(),
    };
  }

  /** What the models that this node is calling have said so far. */
  speech(sessionId: string): Delta[] {
    return this.#runnersOf(sessionId).flatMap(({ live }) => (live ? [live.soFar()] : []));
  }

  /** The sessions in which this node has a turn in hand, and must hear of what other nodes store. */
  get busyIn(): string[] {
    return [...this.#runners].map(({ sessionId }) => sessionId);
  }

  /** Takes up whatever the session's state calls for, such as the turns that a crash left open. */
  async wake(sessionId: string): Promise<void> {
    await this.#stream(sessionId).commit(() => []);
  }

  /** Tries again the calls that the monthly cap is holding. */
  async release(sessionId: string): Promise<void> {
    await this.#stream(sessionId).commit(releaseForMonth);
  }

  /** Ends the calls in flight and starts no more. Their turns stay open for the next driver. */
  stop(): void {
    this.#stopped = true;
    for (const runner of this.#runners) runner.halt('shutdown');
  }

  #stream(sessionId: string): SessionStream {
    const stream =
      this.#streams.get(sessionId) ??
      new SessionStream(sessionId, this.ports, (state) => this.#reconcile(state));
    this.#streams.keep(stream);
    return stream;
  }

  async #fresh(sessionId: string): Promise<SessionStream> {
    const stream = this.#stream(sessionId);
    await stream.refresh();
    requireExists(stream.state);
    return stream;
  }

  #runnersOf(sessionId: string): TurnRunner[] {
    return [...this.#runners].filter((runner) => runner.sessionId === sessionId);
  }

  /** Work follows from the state: a job for each machine's turn and each deadline, and no other call. */
  #reconcile(state: SessionState): void {
    const ended = state.ending && this.#streams.get(state.id);
    if (ended) this.#streams.keep(ended);
    for (const runner of this.#runnersOf(state.id)) runner.follow(state);
    const { jobs, now } = this.ports;
    const sessionId = state.id;
    for (const { id: turnId, holds } of machineTurns(state)) jobs.add({ sessionId, turnId, holds });

    const due = expiry(state);
    if (due)
      jobs.addLater({ sessionId, turnId: due.turnId, holds: 0 }, due.dueAt - now().getTime());
  }

  async #work({ sessionId, turnId }: Job): Promise<void> {
    if (this.#stopped) return;
    const runner = new TurnRunner(sessionId, turnId, () => this.#stream(sessionId), this.ports);
    this.#runners.add(runner);
    try {
      await runner.run();
    } finally {
      this.#runners.delete(runner);
    }
  }
}

function requireExists({ seq }: SessionState): void {
  if (seq === 0) throw new Refusal('not-found', 'There is no such session.');
}
