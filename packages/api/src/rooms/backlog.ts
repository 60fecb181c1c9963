import { EventEmitter } from 'node:events';
import { z } from 'zod';
import type { RoomSocket } from './channels';

type Connection = RoomSocket['conn'];

/** Some minutes of a busy room. A client that is dropped catches up by number when it is back. */
const MAX_WAITING_CHARACTERS = 1_000_000;
/** What the smallest message costs while it waits. */
const OVERHEAD = 200;

/** Past the rate of requests to catch up, so that a client is told to slow down before it is dropped. */
const FLOOD = { messages: 300, ms: 10_000 };

/** The WebSocket answers pings by itself, beneath the engine, which has no public way to it. */
const Transport = z.object({ socket: z.instanceof(EventEmitter) });

/**
 * Drops a client that has stopped reading, since the server would otherwise keep all that it is sent,
 * and one that floods it. It holds from the first byte, before anyone has said who they are.
 */
export function limitBacklog(connection: Connection): void {
  // A polite close would keep the backlog while it waits for an answer that is not coming.
  const drop = () => {
    connection.request.socket.destroy();
    connection.close(true);
  };

  let [waiting, largest] = [0, 0];
  function send(characters: number): void {
    waiting += OVERHEAD + characters;
    // A whole log may wait its turn, however long it is.
    largest = Math.max(largest, characters);
    if (waiting - largest > MAX_WAITING_CHARACTERS) drop();
  }
  // The engine flushes only once the network has taken everything from the flush before.
  connection.on('flush', () => (waiting = largest = 0));
  connection.on('packetCreate', ({ data }: { data?: string }) => send(data?.length ?? 0));

  let [heard, since] = [0, performance.now()];
  function hear(): void {
    const now = performance.now();
    if (now - since > FLOOD.ms) [heard, since] = [0, now];
    if (++heard > FLOOD.messages) drop();
  }
  Transport.parse(connection.transport)
    .socket.on('message', hear)
    .on('pong', hear)
    .on('ping', hear)
    .on('ping', (echoed: Buffer) => send(echoed.length));
}
