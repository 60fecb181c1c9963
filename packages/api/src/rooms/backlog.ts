import type { RoomSocket } from './channels';

/** Some minutes of a busy room. A client that is dropped catches up by number when it is back. */
const MAX_WAITING_CHARACTERS = 1_000_000;

/** Drops a client that has stopped reading, since the server would otherwise keep all that it is sent. */
export function limitBacklog({ conn }: RoomSocket): void {
  let waiting = 0;
  // The engine flushes only once the network has taken everything from the flush before.
  conn.on('flush', () => (waiting = 0));
  conn.on('packetCreate', ({ data }: { data?: string }) => {
    if (waiting > MAX_WAITING_CHARACTERS) conn.close(true);
    waiting += data?.length ?? 0;
  });
}
