import type { IncomingMessage, ServerResponse } from 'node:http';
import express, { type ErrorRequestHandler, type Express } from 'express';
import { z } from 'zod';
import { signInRoutes } from '../accounts/sign-in';
import { MCP_PATH } from '../api-tokens/paths';
import { uploadRoute } from '../attachments/upload-route';
import { mcpRoute } from '../mcp/route';
import { METRICS_PATH, metricsRoute } from '../operating/metrics';
import { securityHeaders } from '../operating/security-headers';
import { watchRequests } from '../operating/watch-requests';
import { restRoutes } from '../rest/routes';
import { SHARE_PATH } from '../shares/router';
import { CAUSES } from '../webhook/causes';
import { causeOf } from '../webhook/receive';
import { WEBHOOK_PATH, webhookRoute } from '../webhook/route';
import { Denial, faultOf } from './errors';
import { IDENTITY_PATH, type Identity } from './identity';
import type { Services } from './services';
import { trpcRoute } from './trpc-route';

export type Pages = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** A share link is the only page that shows a record to a visitor with no cookie. */
const SHARE_HEADERS = { 'X-Robots-Tag': 'noindex, nofollow', 'Referrer-Policy': 'no-referrer' };

export function createRoutes(services: Services, pages?: Pages): Express {
  const app = express();
  app.set('trust proxy', services.config.trustedProxies);
  app.use(watchRequests(services), securityHeaders(services));
  app.use([SHARE_PATH, '/api/trpc/shares.read'], (_request, response, next) => {
    response.set(SHARE_HEADERS);
    next();
  });
  app.use('/api', (_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });

  app.get(METRICS_PATH, metricsRoute(services.metrics, services.config.metricsToken));
  app.get('/api/health', async (_request, response) => {
    await services.prisma.$queryRaw`SELECT 1`;
    response.json({ status: 'ok' });
  });
  app.get(IDENTITY_PATH, (_request, response) => {
    const { signer, site } = services;
    response.json({ publicKey: signer.publicKey, origin: site.origin } satisfies Identity);
  });
  app.all('/api/auth/*nextauth', signInRoutes(services));
  app.post('/api/attachments', uploadRoute(services));
  app.all(WEBHOOK_PATH, webhookRoute(services));
  app.use(restRoutes(services));
  app.all(MCP_PATH, mcpRoute(services));
  app.use('/api/trpc', trpcRoute(services));
  if (pages) app.use((request, response) => pages(request, response));
  app.use(reportError(services));
  return app;
}

/** What Express itself throws for a request that it refuses. */
const RequestError = z.object({ status: z.int().min(400).max(499), message: z.string() });

/** Express's default would send a stack trace. */
function reportError({ logger }: Services): ErrorRequestHandler {
  return (error: unknown, _request, response, next) => {
    if (response.headersSent) return next(error);
    if (error instanceof Denial) {
      const { status } = CAUSES[causeOf(error)];
      return void response.status(status).json({ message: error.message });
    }
    const { status, message } = RequestError.safeParse(error).data ?? {
      status: 500,
      message: faultOf(error, logger).message,
    };
    response.status(status).json({ message });
  };
}
