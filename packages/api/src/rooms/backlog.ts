import type { RoomSocket } from './channels';

type Connection = RoomSocket['conn'];

/** Some minutes of a busy room. A client that is dropped catches up by number when it is back. */
const MAX_WAITING_CHARACTERS = 1_000_000;
/** What the smallest message costs while it waits. */
const OVERHEAD = 200;

/** Past the rate of requests to catch up, so that a client is told to slow down before it is dropped. */
const FLOOD = { messages: 300, ms: 10_000 };

/**
 * Drops a client that has stopped reading, since the server would otherwise keep all that it is sent,
 * and one that floods it. It holds from the first byte, before anyone has said who they are.
 * Beneath this, `ws` answers pings, and itself drops a client that leaves the pongs unread.
 */
export function limitBacklog(connection: Connection): void {
  // A polite close would keep the backlog while it waits for an answer that is not coming.
  const drop = () => {
    connection.request.socket.destroy();
    connection.close(true);
  };

  let [waiting, largest] = [0, 0];
  // The engine flushes only once the network has taken everything from the flush before.
  connection.on('flush', () => (waiting = largest = 0));
  connection.on('packetCreate', ({ data = '' }: { data?: string }) => {
    waiting += OVERHEAD + data.length;
    // A whole log may wait its turn, however long it is.
    largest = Math.max(largest, data.length);
    if (waiting - largest > MAX_WAITING_CHARACTERS) drop();
  });

  let [heard, since] = [0, performance.now()];
  connection.on('packet', () => {
    const now = performance.now();
    if (now - since > FLOOD.ms) [heard, since] = [0, now];
    if (++heard > FLOOD.messages) drop();
  });
}
