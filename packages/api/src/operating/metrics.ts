import { timingSafeEqual } from 'node:crypto';
import type { RequestHandler } from 'express';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { hashToken } from '../access/tokens';

export const METRICS_PATH = '/metrics';

export type Metrics = ReturnType<typeof createMetrics>;

/** What this node has seen. Every label takes its values from a list in the code, never from a user. */
export function createMetrics(countSockets: () => number) {
  const registry = new Registry();
  const registers = [registry];
  return {
    registry,
    requests: new Histogram({
      name: 'council_http_request_duration_seconds',
      help: 'How long requests took to answer.',
      labelNames: ['route', 'status'] as const,
      buckets: [0.01, 0.05, 0.25, 1, 5, 30],
      registers,
    }),
    sockets: new Gauge({
      name: 'council_sockets',
      help: 'Pages that are following a room.',
      collect() {
        this.set(countSockets());
      },
      registers,
    }),
    events: new Counter({
      name: 'council_events_total',
      help: 'Events stored in the logs of sessions.',
      labelNames: ['type'] as const,
      registers,
    }),
    calls: new Histogram({
      name: 'council_model_call_duration_seconds',
      help: 'How long the model calls of sessions took.',
      labelNames: ['provider', 'outcome'] as const,
      buckets: [1, 2.5, 5, 10, 30, 60, 180],
      registers,
    }),
    tokens: new Counter({
      name: 'council_model_tokens_total',
      help: 'Tokens that those calls used.',
      labelNames: ['provider', 'direction'] as const,
      registers,
    }),
    cost: new Counter({
      name: 'council_model_cost_dollars_total',
      help: 'What those calls cost, where the price is known.',
      labelNames: ['provider'] as const,
      registers,
    }),
  };
}

const digest = (text: string) => Buffer.from(hashToken(text));

export function metricsRoute({ registry }: Metrics, token: string | undefined): RequestHandler {
  if (!token) {
    return (_request, response) => {
      response.status(404).json({ message: 'Metrics are off. Set COUNCIL_METRICS_TOKEN.' });
    };
  }

  collectDefaultMetrics({ register: registry });
  return async (request, response) => {
    response.set('Cache-Control', 'no-store');
    const given = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
    if (timingSafeEqual(digest(given), digest(token))) {
      response.set('Content-Type', registry.contentType).end(await registry.metrics());
    } else {
      const message = 'Send COUNCIL_METRICS_TOKEN as a bearer token.';
      response.status(401).set('WWW-Authenticate', 'Bearer').json({ message });
    }
  };
}
