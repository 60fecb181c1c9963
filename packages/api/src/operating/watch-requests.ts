import type { Request, RequestHandler } from 'express';
import { z } from 'zod';
import { appRouter } from '../server/router';
import type { Services } from '../server/services';

const PROCEDURES = new Set(
  Object.keys(appRouter._def.procedures).map((name) => `/api/trpc/${name}`),
);
const Matched = z.object({ path: z.string() });

/** Never the address itself: links carry tokens in their paths, and queries carry people's words. */
function routeOf(request: Request, path: string): string {
  if (PROCEDURES.has(path)) return path;
  if (path.startsWith('/_next/')) return 'asset';
  return Matched.safeParse(request.route).data?.path ?? (path.startsWith('/api/') ? 'api' : 'page');
}

/** Counts and logs each request once it is answered. */
export function watchRequests({ metrics, logger }: Services): RequestHandler {
  return (request, response, next) => {
    const { method, path } = request;
    const began = performance.now();
    response.once('finish', () => {
      const ms = performance.now() - began;
      const labels = { route: routeOf(request, path), status: response.statusCode };
      metrics.requests.observe(labels, ms / 1000);
      const level = labels.status >= 500 ? 'warn' : 'debug';
      logger[level]({ method, ...labels, ms: Math.round(ms) }, 'A request was answered');
    });
    next();
  };
}
