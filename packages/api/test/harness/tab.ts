import { floorTurn, fold, machineTurns, seatName } from '@council/engine';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { SOCKET_PATH, SyncReply } from '../../src/rooms/wire';

/** One open page on a room. It knows only what its socket was told. */
export class Tab {
  /** By seq, from 1. */
  events = [];
  /** What models are saying, by turn. */
  speech = {};
  present = [];
  #waiting = new Set();

  constructor(visitor, sessionId, audience) {
    Object.assign(this, { visitor, sessionId, audience });
    onTestFinished(() => this.close());
  }

  /** Connects and catches up, as a page does when it loads or wakes. */
  async open() {
    await this.connect();
    await this.sync();
    return this;
  }

  connect() {
    this.socket = io(this.visitor.server.address, {
      path: SOCKET_PATH,
      transports: ['websocket'],
      auth: { sessionId: this.sessionId, audience: this.audience },
      extraHeaders: this.visitor.headers,
      forceNew: true,
      reconnection: false,
    });
    this.socket.io.engine.on('message', (frame) => this.visitor.received.push(frame));
    this.dropped = new Promise((resolve) => this.socket.once('disconnect', resolve));
    this.socket
      .on('events', (events) => this.#take({ events }))
      .on('delta', (delta) => this.#take({ live: [delta] }))
      .on('presence', (people) => this.#take({ present: people.map(({ name }) => name) }));
    return new Promise((resolve, reject) => {
      this.socket.once('connect', () => resolve(this)).once('connect_error', reject);
    });
  }

  /** Whatever was sent to this tab before the reply has arrived by the time that it resolves. */
  async sync(after = this.events.length) {
    const reply = SyncReply.parse(await this.socket.emitWithAck('sync', { after }));
    if (reply.fault) throw Object.assign(new Error(reply.fault.message), { data: reply.fault });
    this.#take(reply);
    return reply;
  }

  close() {
    this.socket?.disconnect();
  }

  #take({ events = [], live = [], present = this.present }) {
    for (const event of events) this.events[event.seq - 1] = event;
    for (const { turnId, offset, text } of live) {
      this.speech[turnId] = (this.speech[turnId] ?? '').slice(0, offset) + text;
    }
    this.present = present;
    for (const check of this.#waiting) check();
  }

  until(holds) {
    return new Promise((resolve) => {
      const check = () => holds(this) && (this.#waiting.delete(check), resolve(this));
      this.#waiting.add(check);
      check();
    });
  }

  /** Resolves once the lobby has checked every model and has every model's opening. */
  prepared() {
    return this.until(({ state }) => machineTurns(state).length === 0);
  }

  reaches(phase) {
    return this.until(({ state }) => state.phase === phase);
  }

  get state() {
    return fold(this.sessionId, this.events);
  }

  get turn() {
    return floorTurn(this.state);
  }

  /** The name of the seat that has the floor. */
  get floor() {
    return this.turn && seatName(this.state, this.turn.seatId);
  }

  /** Resolves once this tab has seen the command's events. */
  async command(type, fields, id) {
    const { seq } = await this.visitor.command(this.sessionId, type, fields, id);
    await this.until(({ events }) => events.length >= seq);
    return seq;
  }

  async say(speech, position) {
    await this.sync();
    return this.command('turn.answer', { turnId: this.turn.id, answer: { speech, position } });
  }

  cast(choice, reason, id) {
    return this.command('ballot.cast', { vote: 1, choice, reason }, id);
  }
}
