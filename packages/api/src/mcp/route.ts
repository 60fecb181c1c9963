import { requireWithinShape } from '@council/engine';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import type { RequestHandler } from 'express';
import { sendError } from '../rest/errors';
import { contextOf } from '../rest/procedures';
import { jsonOf } from '../server/body';
import type { Services } from '../server/services';
import { createMcpServer } from './server';

/** Stateless: each request has a server of its own, so any node can take it. */
export function mcpRoute(services: Services): RequestHandler {
  const { site, limits, logger } = services;
  return async (request, response) => {
    try {
      site.requireOwnPage(request.get('origin'));
      const ctx = await contextOf(services, request, response);
      const body = request.method === 'POST' ? await jsonOf(request) : undefined;
      requireWithinShape(body);
      // Older revisions of the protocol allow a batch, in which each message counts.
      for (const _more of [body].flat().slice(1)) await limits.spend('api', ctx.bearer.id);

      // The tools never change, so there is nothing to subscribe to.
      const handler = createMcpHandler(() => createMcpServer(ctx), { maxSubscriptions: 0 });
      await toNodeHandler(handler)(request, response, body);
    } catch (error) {
      sendError(response, error, logger);
    }
  };
}
