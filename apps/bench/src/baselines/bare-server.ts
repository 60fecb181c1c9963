// The least that stores a post and tells a room, or sends a room tokens: no sign-in, policy or log.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { SOCKET_PATH } from '@council/api/wire';
import OpenAI from 'openai';
import pg from 'pg';
import { Server } from 'socket.io';
import { z } from 'zod';

const Post = z.object({ room: z.string(), speech: z.string() });
const Relay = z.object({
  rooms: z.array(z.string()),
  everyMs: z.number(),
  delta: z.looseObject({}),
});
const Listen = z.object({ baseURL: z.url(), streams: z.int() });
const Order = z.union([Post, Relay, Listen]);

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
await pool.query('CREATE TABLE posts (id serial PRIMARY KEY, room text, speech text)');

const INSERT = { name: 'post', text: 'INSERT INTO posts (room, speech) VALUES ($1, $2)' };

async function post(order: z.infer<typeof Post>): Promise<void> {
  await pool.query({ ...INSERT, values: [order.room, order.speech] });
  io.to(order.room).emit('events', [order]);
}

/** One timer for all rooms, as Council has one beat: that costs less than a timer each. */
function relay({ rooms, everyMs, delta }: z.infer<typeof Relay>): void {
  setInterval(() => {
    for (const room of rooms) io.to(room).emit('delta', delta);
  }, everyMs);
}

/** Reads models' tokens through the SDK, and does nothing with them. */
function listen({ baseURL, streams }: z.infer<typeof Listen>): void {
  const { completions } = new OpenAI({ baseURL, apiKey: 'none' }).chat;
  const messages = [{ role: 'user', content: 'Speak.' } as const];
  const read = async () => {
    for await (const _token of await completions.create({
      model: 'bench',
      stream: true,
      messages,
    }));
  };
  for (let opened = 0; opened < streams; opened++) void read();
}

function carryOut(order: z.infer<typeof Order>) {
  if ('speech' in order) return post(order);
  return 'rooms' in order ? relay(order) : listen(order);
}

const http = createServer((request, response) => {
  void json(request)
    .then((body) => carryOut(Order.parse(body)))
    .then(() => response.end('{}'));
});
const io = new Server(http, { path: SOCKET_PATH, transports: ['websocket'] });
io.on('connection', (socket) => socket.join(z.string().parse(socket.handshake.auth.room)));

http.listen(0, '127.0.0.1', () => {
  const { port } = z.object({ port: z.int() }).parse(http.address());
  console.log(`The bare server is running at http://127.0.0.1:${port}`);
});
