import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';
import { vi } from 'vitest';
import { RoomConnection } from '../../apps/web/src/room/live/room-connection';

// A page that is never hidden.
vi.stubGlobal('document', { addEventListener() {}, removeEventListener() {} });

const PASSING = [undefined, 'server-error', 'rate-limited'];

/** Sends a request until the server takes or refuses it. */
export async function insist(luck, request) {
  for (const until = Date.now() + 120_000; ; await luck.wait(100, 400)) {
    try {
      return await request();
    } catch (error) {
      if (!PASSING.includes(error.data?.id) || Date.now() > until) throw error;
    }
  }
}

/** One person's page on a room: the web app's own connection, and a note of all that crossed it. */
export class Browser {
  frames = [];
  /** Each with the seq that every acknowledgement of it gave. */
  commands = [];

  constructor(visitor, sessionId, luck) {
    Object.assign(this, { visitor, sessionId, luck });
    const connect = (options) => {
      const socket = io(visitor.server.address, { ...options, extraHeaders: visitor.headers });
      socket.io.on('open', () => socket.io.engine.on('message', (one) => this.frames.push(one)));
      return socket;
    };
    this.connection = new RoomConnection(sessionId, 'person', () => {}, connect);
    this.close = this.connection.open();
  }

  get room() {
    return this.connection.room.get();
  }

  /** Sometimes twice at once, as a double click does, and sometimes again a moment later. */
  async send(type, fields) {
    const { visitor, sessionId, luck } = this;
    const command = { id: randomUUID(), type, fields, acknowledged: [] };
    this.commands.push(command);
    const send = () =>
      insist(luck, () => visitor.command(sessionId, type, fields, command.id)).then(
        ({ seq }) => command.acknowledged.push(seq),
        (error) => (command.refusal = `${error.data?.id}: ${error.message}`),
      );
    await Promise.all(Array.from({ length: luck.oneIn(5) ? 2 : 1 }, send));
    if (luck.oneIn(5)) await send();
  }
}
