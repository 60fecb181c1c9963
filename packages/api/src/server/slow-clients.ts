import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { MAX_REQUEST_BYTES } from './input';

/** For all half-sent requests and unread answers together. */
const MAX_HELD_BYTES = 100_000_000;
/** What a request costs besides its body and its answer, so that many small ones count too. */
const OVERHEAD_BYTES = 64_000;
/** Browsers and proxies send one request and wait. Node takes as many as it is sent. */
const MAX_UNANSWERED = 16;
const CHECK_MS = 100;

interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  /** How much had come over the connection before this request's body. */
  readBefore: number;
}

/** The memory that is kept only until the client sends more, or reads more. */
function heldFor({ request, response, readBefore }: Exchange): number {
  // Only an attachment can be larger, and those are limited in number.
  const received = Math.min(request.socket.bytesRead - readBefore, MAX_REQUEST_BYTES);
  const unfinished = request.complete ? 0 : OVERHEAD_BYTES + received;
  const unread = response.writableLength && OVERHEAD_BYTES + response.writableLength;
  return unfinished + unread;
}

/** Hangs up on slow clients, the longest waiting first, whenever they hold too much between them. */
export function limitSlowClients(http: Server): void {
  const open = new Set<Exchange>();
  const onConnection = new WeakMap<Socket, Set<Exchange>>();

  http.on('connection', (socket) => {
    const own = new Set<Exchange>();
    onConnection.set(socket, own);
    socket.once('close', () => {
      // Node closes only the answer that it was sending, and not those in line behind it.
      for (const { response } of own) if (!response.socket) response.emit('close');
    });
  });

  http.on('request', (request, response) => {
    const { socket } = request;
    const exchange = { request, response, readBefore: socket.bytesRead };
    const own = onConnection.get(socket)?.add(exchange);
    open.add(exchange);
    response.once('close', () => {
      open.delete(exchange);
      own?.delete(exchange);
    });
    if (own && own.size > MAX_UNANSWERED) socket.destroy();
  });

  const timer = setInterval(() => {
    let newer = 0;
    for (const exchange of [...open].toReversed()) {
      const held = heldFor(exchange);
      // One alone is never too much, however large its answer.
      const isTooMuch = held > 0 && newer > 0 && newer + held > MAX_HELD_BYTES;
      if (isTooMuch) exchange.request.socket.destroy();
      else newer += held;
    }
  }, CHECK_MS).unref();
  http.once('close', () => clearInterval(timer));
}
