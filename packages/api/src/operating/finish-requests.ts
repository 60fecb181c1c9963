import { once } from 'node:events';
import type { Server, ServerResponse } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';

/**
 * Gives a function that stops listening and waits for the requests under way, for `graceMs` at
 * most. Rooms' sockets are left open.
 */
export function trackRequests(http: Server, logger: Logger): (graceMs: number) => Promise<void> {
  const underWay = new Set<ServerResponse>();
  const makeLast = (response: ServerResponse) => {
    if (!response.headersSent) response.setHeader('Connection', 'close');
  };

  http.prependListener('request', (_request, response) => {
    if (!http.listening) makeLast(response);
    underWay.add(response);
    response.once('close', () => underWay.delete(response));
  });

  async function allAnswered(): Promise<void> {
    // A set's iterator also visits what is added meanwhile.
    for (const response of underWay) await once(response, 'close').catch(() => {});
  }

  return async (graceMs) => {
    http.close();
    underWay.forEach(makeLast);
    await Promise.race([allAnswered(), setTimeout(graceMs, undefined, { ref: false })]);
    if (underWay.size > 0) logger.warn({ requests: underWay.size }, 'Requests were cut off');
  };
}
