import { startChore } from '../server/chore';
import type { Services } from '../server/services';
import { channel, type RoomServer, type RoomSocket } from './channels';

const HEARTBEAT_MS = 10_000;
/** While this node is cut off, the database is its only news of the others. */
const CUT_OFF_MS = 2_000;

interface Duties {
  /** Whether a socket's owner would still be let in. */
  mayStay: (socket: RoomSocket) => Promise<boolean>;
  callRoll: (sessionId: string) => void;
  report: (error: unknown) => void;
}

/** Makes up for whatever message was lost, on the way to a client or between nodes. */
export function startHeartbeat(
  io: RoomServer,
  { driver, peers }: Services,
  { mayStay, callRoll, report }: Duties,
): { stop: () => Promise<unknown> } {
  const sockets = () => [...io.sockets.sockets.values()];
  const watched = () => new Set(sockets().map(({ data }) => data.sessionId));

  async function tellHeads(): Promise<void> {
    for (const sessionId of watched()) {
      const room = io.local.to(channel.session(sessionId));
      await driver.state(sessionId).then(({ seq }) => room.emit('head', seq, Date.now()), report);
    }
  }

  let hasMissed = false;
  async function recover(): Promise<void> {
    if (!hasMissed && !peers.isCutOff()) return;
    hasMissed = false;
    await tellHeads();
    for (const socket of sockets()) if (!(await mayStay(socket))) socket.disconnect();
    watched().forEach(callRoll);
  }

  const beating = startChore(HEARTBEAT_MS, tellHeads, report);
  const recovering = startChore(CUT_OFF_MS, recover, report);
  peers.onLoss(() => {
    hasMissed = true;
    recovering.ask();
  });
  return { stop: () => Promise.all([beating.stop(), recovering.stop()]) };
}
