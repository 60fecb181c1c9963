import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { SOCKET_PATH, SyncReply } from '@council/api/wire';
import type { Command, CouncilFileInput } from '@council/engine';
import { io, type Socket } from 'socket.io-client';
import type { z } from 'zod';
import { clientAt, signIn } from './client';
import type { Node } from './installation';

export const QUESTION = 'Do we launch usage pricing in March?';

/** One admin opens every room, far faster than a person may. */
export async function patiently<T>(request: () => Promise<T>): Promise<T> {
  for (; ; await setTimeout(500)) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof Error && /too many/i.test(error.message))) throw error;
    }
  }
}

export async function until(isSo: () => boolean | Promise<boolean>, withinMs = 120_000) {
  const deadline = Date.now() + withinMs;
  for (; !(await isSo()); await setTimeout(50)) {
    if (Date.now() > deadline) throw new Error(`Still not so: ${String(isSo)}`);
  }
}

export function connect(url: string, auth: object, cookie = ''): Promise<Socket> {
  const socket = io(url, {
    path: SOCKET_PATH,
    transports: ['websocket'],
    auth,
    extraHeaders: { cookie, origin: url },
    forceNew: true,
    reconnection: false,
  });
  return new Promise((resolve, reject) => {
    socket.once('connect', () => resolve(socket)).once('connect_error', reject);
  });
}

/** Joins the room, and gives its events so far. */
export async function sync(socket: Socket) {
  const reply = SyncReply.parse(await socket.emitWithAck('sync', { after: 0 }));
  if ('fault' in reply) throw new Error(reply.fault.message);
  return reply.events;
}

export interface Guest {
  cookie: string;
  socket: Socket;
}

export type Room = Awaited<ReturnType<typeof openRoom>>;

/** A session in its lobby, which the admin moderates. */
export async function openRoom(node: Node, council: Partial<CouncilFileInput>) {
  const { url, api, workspaceId } = node;
  const { sessionId } = await patiently(() =>
    api.sessions.create.mutate({
      workspaceId,
      council: { question: QUESTION, meeting: { openings: false }, ...council },
    }),
  );
  const { guestLink } = await api.sessions.access.query({ sessionId });
  const token = guestLink?.split('/').at(-1) ?? '';

  const send = (command: z.input<typeof Command>, cookie = node.cookie) =>
    patiently(() =>
      clientAt(url, cookie).sessions.command.mutate({ sessionId, id: randomUUID(), command }),
    );

  async function admit(name: string): Promise<Guest> {
    const cookie = await signIn(url, { as: 'guest', token, name });
    const socket = await connect(url, { sessionId }, cookie);
    await sync(socket);
    return { cookie, socket };
  }

  return { sessionId, send, admit };
}
