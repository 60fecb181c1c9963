// The least that stores a post and tells a room, or sends a room tokens: no sign-in, policy or log.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { SOCKET_PATH } from '@council/api/wire';
import pg from 'pg';
import { Server } from 'socket.io';
import { z } from 'zod';

const Order = z.union([
  z.object({ room: z.string(), speech: z.string() }),
  z.object({ room: z.string(), everyMs: z.number(), delta: z.looseObject({}) }),
]);

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
await pool.query('CREATE TABLE posts (id serial PRIMARY KEY, room text, speech text)');

const INSERT = { name: 'post', text: 'INSERT INTO posts (room, speech) VALUES ($1, $2)' };
const timers = new Map<string, NodeJS.Timeout>();

async function carryOut(order: z.infer<typeof Order>): Promise<void> {
  const { room } = order;
  if ('speech' in order) {
    await pool.query({ ...INSERT, values: [room, order.speech] });
    io.to(room).emit('events', [order]);
    return;
  }
  clearInterval(timers.get(room));
  if (order.everyMs === 0) return;
  timers.set(
    room,
    setInterval(() => io.to(room).emit('delta', order.delta), order.everyMs),
  );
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
