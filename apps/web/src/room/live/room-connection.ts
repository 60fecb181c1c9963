import {
  Events,
  Presence,
  RoomFault,
  SOCKET_PATH,
  SyncReply,
  type Audience,
  type ToClient,
  type ToServer,
} from '@council/api/wire';
import {
  blankState,
  changesViews,
  Delta,
  evolve,
  readEvents,
  type SessionState,
  type StoredEvent,
} from '@council/engine/view';
import { io, type ManagerOptions, type Socket, type SocketOptions } from 'socket.io-client';
import { Store } from './store';

const SYNC_TIMEOUT_MS = 15_000;
const RETRY_MS = 2_000;
const CLOCK_SLACK_MS = 500;
/** Refusals that pass by themselves. */
const PASSING = ['rate-limited', 'server-error'];

export interface RoomSnapshot {
  state: SessionState;
  status: 'catching-up' | 'live' | 'disconnected';
  present: Presence;
  /** How far the server's clock is ahead of this browser's, in milliseconds. */
  clockOffset: number;
  /** Why the server will not show this room. */
  fault?: RoomFault;
}

/** Keeps a browser's copy of a session level with the log, by number. */
export class RoomConnection {
  readonly room: Store<RoomSnapshot>;
  /** By turn. Apart from the room, so that a token re-renders only the turn that it belongs to. */
  readonly speech = new Store<Record<string, Pick<Delta, 'attempt' | 'text'>>>({});
  readonly #socket: Socket<ToClient, ToServer>;
  /** The highest seq heard of. */
  #head = 0;
  #syncing = false;
  #retry?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly sessionId: string,
    audience: Audience,
    onDropped: () => void,
    connect: (options: Partial<ManagerOptions & SocketOptions>) => Socket = io,
  ) {
    this.room = new Store<RoomSnapshot>({
      state: blankState(sessionId),
      status: 'catching-up',
      present: [],
      clockOffset: 0,
    });
    this.#socket = connect({
      path: SOCKET_PATH,
      transports: ['websocket'],
      auth: { sessionId, audience },
      autoConnect: false,
      forceNew: true,
    });

    this.#socket
      .on('connect', () => void this.#sync())
      .on('events', (events) => this.#receive(Events.parse(events)))
      .on('delta', (delta) => this.#hear(Delta.parse(delta)))
      .on('presence', (people) => this.room.update({ present: Presence.parse(people) }))
      .on('head', (head, now) => {
        this.#setClock(now);
        if (head > this.#seq) this.#fellBehind(head);
      })
      .on('connect_error', (error) => {
        this.room.update({ status: 'disconnected' });
        const fault = RoomFault.safeParse('data' in error && error.data).data;
        if (fault) this.#refused(fault);
      })
      .on('disconnect', (reason) => {
        this.room.update({ status: 'disconnected' });
        // The server drops a socket when its owner's role changes, and Socket.IO leaves that to us.
        if (reason !== 'io server disconnect') return;
        onDropped();
        this.#socket.connect();
      });
  }

  /** Connects, and gives the function that disconnects. */
  open(): () => void {
    const onWake = () => {
      if (!document.hidden) void this.#sync();
    };
    document.addEventListener('visibilitychange', onWake);
    this.#socket.connect();
    return () => {
      document.removeEventListener('visibilitychange', onWake);
      clearTimeout(this.#retry);
      this.#socket.disconnect();
    };
  }

  get #seq(): number {
    return this.room.get().state.seq;
  }

  #receive(events: StoredEvent[]): void {
    const fresh = events.filter(({ seq }) => seq > this.#seq);
    const [first] = fresh;
    if (!first) return;
    if (first.seq > this.#seq + 1) this.#fellBehind(events.at(-1)?.seq ?? 0);
    else if (this.#syncing || fresh.some(changesViews)) this.#reach(events.at(-1)?.seq ?? 0);
    else this.#apply(fresh, this.room.get().state);
  }

  #setClock(serverNow: number): void {
    const clockOffset = serverNow - Date.now();
    // Less than this is the network's delay, and would make a countdown stutter.
    if (Math.abs(clockOffset - this.room.get().clockOffset) > CLOCK_SLACK_MS) {
      this.room.update({ clockOffset });
    }
  }

  #fellBehind(head: number): void {
    this.room.update({ status: 'catching-up' });
    this.#reach(head);
  }

  #reach(head: number): void {
    this.#head = Math.max(this.#head, head);
    void this.#sync();
  }

  #apply(events: StoredEvent[], from: SessionState): void {
    this.room.update({ state: readEvents(events).reduce(evolve, from) });
  }

  #hear({ turnId, attempt, offset, text }: Delta): void {
    const before = this.speech.get()[turnId];
    const soFar = before?.attempt === attempt ? before.text : '';
    if (offset > soFar.length) void this.#sync();
    else this.speech.update({ [turnId]: { attempt, text: soFar.slice(0, offset) + text } });
  }

  async #sync(): Promise<void> {
    if (this.#syncing || !this.#socket.connected) return;
    this.#syncing = true;
    if (this.room.get().status === 'disconnected') this.room.update({ status: 'catching-up' });
    try {
      let fault: RoomFault | undefined;
      do fault = await this.#fetch(this.#seq);
      while (!fault && this.#seq < this.#head);
      if (fault) this.#refused(fault);
      else this.room.update({ status: 'live', fault: undefined });
    } catch {
      // A socket that was closed on purpose also ends its sync this way, and must stay closed.
      if (this.#socket.active) this.#tryLater();
    } finally {
      this.#syncing = false;
    }
  }

  async #fetch(after: number): Promise<RoomFault | undefined> {
    const reply = SyncReply.parse(
      await this.#socket.timeout(SYNC_TIMEOUT_MS).emitWithAck('sync', { after }),
    );
    if ('fault' in reply) return reply.fault;
    this.#setClock(reply.now);
    if (reply.head < after) {
      // The server has less than this browser, as after a restored backup, and the server is right.
      this.#head = 0;
      return this.#fetch(0);
    }
    // A reveal changes earlier events, so the stubs folded so far must be fetched again.
    if (after > 0 && reply.events.some(changesViews)) return this.#fetch(0);

    this.#apply(reply.events, after === 0 ? blankState(this.sessionId) : this.room.get().state);
    for (const delta of reply.live) this.#hear(delta);
    return undefined;
  }

  #refused(fault: RoomFault): void {
    if (PASSING.includes(fault.id)) this.#tryLater();
    else this.room.update({ fault });
  }

  #tryLater(): void {
    this.room.update({ status: 'disconnected' });
    clearTimeout(this.#retry);
    this.#retry = setTimeout(
      () => (this.#socket.connected ? void this.#sync() : this.#socket.connect()),
      RETRY_MS,
    );
  }
}
