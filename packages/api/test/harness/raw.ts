import { once } from 'node:events';
import { connect } from 'node:net';
import { Manager } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { SOCKET_PATH } from '../../src/rooms/wire';

/** A visitor's WebSocket with no client on it: it sends only what it is told to, and reads nothing into it. */
export async function bareSocket({ server, headers }) {
  const manager = new Manager(server.address, {
    path: SOCKET_PATH,
    transports: ['websocket'],
    extraHeaders: headers,
    reconnection: false,
  });
  await new Promise((resolve, reject) => manager.once('open', resolve).once('error', reject));
  const { ws } = manager.engine.transport;
  ws.onmessage = null;
  onTestFinished(() => ws.terminate());
  return Object.assign(ws, { closed: new Promise((resolve) => ws.once('close', resolve)) });
}

/** Whether the server is still there after all that was sent: it answers pings in order. */
export function isStillOpen(ws) {
  const answered = new Promise((resolve) =>
    ws.on('pong', (data) => data.length === 1 && resolve(true)),
  );
  ws.ping('?');
  return Promise.race([answered, ws.closed.then(() => false)]);
}

/** A connection to a port of this machine that has sent this much, and reads nothing until it is resumed. */
export async function bareConnection(port, ...sent) {
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  onTestFinished(() => socket.destroy());
  const gone = new Promise((resolve) => socket.once('close', resolve));
  await once(socket, 'connect');
  for (const part of sent) await new Promise((resolve) => socket.write(part, resolve));
  return Object.assign(socket, { gone });
}
