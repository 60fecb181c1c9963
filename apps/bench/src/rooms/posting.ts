import { randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Socket } from 'socket.io-client';
import type { Node } from '../rig/installation';
import { prose } from '../rig/prose';
import type { Guest, Room } from '../rig/room';

const POST_BYTES = 200;

/** Without `fetch`, whose own millisecond would count on both sides and flatter the ratio. */
export function postJson(url: string, body: object, cookie = ''): Promise<void> {
  const headers = { cookie, origin: new URL(url).origin, 'content-type': 'application/json' };
  return new Promise((resolve, reject) => {
    request(url, { method: 'POST', headers }, (response) => {
      const isOk = response.statusCode === 200;
      text(response).then((said) => (isOk ? resolve() : reject(new Error(said))), reject);
    })
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}

export const remark = ({ url }: Node, { sessionId }: Room, { cookie }: Guest, speech: string) =>
  postJson(
    `${url}/api/trpc/sessions.command`,
    { sessionId, id: randomUUID(), command: { type: 'remark.make', speech } },
    cookie,
  );

/** Milliseconds from sending a post until the last of these sockets has it. */
export async function timePost(
  sockets: readonly Socket[],
  send: (speech: string) => Promise<void>,
): Promise<number> {
  const speech = prose(POST_BYTES);
  const arrivals = sockets.map(
    (socket) =>
      new Promise<{ events: unknown; at: number }>((resolve) => {
        socket.once('events', (events: unknown) => resolve({ events, at: performance.now() }));
      }),
  );
  const start = performance.now();
  await send(speech);
  const heard = await Promise.all(arrivals);
  if (!heard.every(({ events }) => JSON.stringify(events).includes(speech))) {
    throw new Error('A client was sent something other than the post.');
  }
  return Math.max(...heard.map(({ at }) => at)) - start;
}
