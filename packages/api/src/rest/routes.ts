import { Refusal } from '@council/engine';
import { callTRPCProcedure } from '@trpc/server';
import { Router, type ErrorRequestHandler, type Request, type RequestHandler } from 'express';
import type { OpenAPIObject } from 'trpc-to-openapi';
import { z } from 'zod';
import { DOCUMENT_PATH, REST_PATH } from '../api-tokens/paths';
import { jsonOf } from '../server/body';
import { Denial } from '../server/errors';
import type { Services } from '../server/services';
import { openApiDocument } from './document';
import { sendError } from './errors';
import { FileToSend } from './library';
import { listOperations, type Operation } from './operations';
import { contextOf } from './procedures';
import { restRouter } from './router';

/** Not the generator's own adapter, which has another shape of error and can send only JSON. */
export function restRoutes(services: Services): Router {
  const routes = Router();
  let document: OpenAPIObject | undefined;
  routes.get(REST_PATH + DOCUMENT_PATH, (_request, response) => {
    response.json((document ??= openApiDocument(services.site)));
  });

  const operations = listOperations();
  for (const path of new Set(operations.map((operation) => operation.path))) {
    const route = routes.route(REST_PATH + path.replace(/\{(\w+)\}/g, ':$1'));
    const here = operations.filter((operation) => operation.path === path);
    for (const operation of here) route[operation.method](serve(services, operation));
    route.all(refuseMethod(here));
  }

  const unknownRoute = new Denial(
    'unknown-route',
    `There is no such route. ${REST_PATH}${DOCUMENT_PATH} lists them.`,
  );
  routes.use(REST_PATH, (_request, _response, next) => next(unknownRoute));
  const report: ErrorRequestHandler = (error: unknown, _request, response, _next) => {
    // A wait that its caller gave up on is no fault.
    if (response.closed) return;
    // Express throws this for a path that it cannot decode.
    sendError(response, error instanceof URIError ? unknownRoute : error, services.logger);
  };
  return routes.use(REST_PATH, report);
}

function serve(services: Services, { name, method, sendsFile }: Operation): RequestHandler {
  return async (request, response) => {
    const ctx = await contextOf(services, request, response);
    const fields = method === 'get' ? fieldsInQuery(request) : await fieldsInBody(request);
    const output: unknown = await callTRPCProcedure({
      router: restRouter,
      path: name,
      type: method === 'get' ? 'query' : 'mutation',
      ctx: { ...ctx, idempotencyKey: request.get('idempotency-key') },
      getRawInput: async () => ({ ...fields, ...request.params }),
      signal: undefined,
      batchIndex: 0,
    });
    if (!sendsFile) return void response.json(output);
    const { mediaType, text } = FileToSend.parse(output);
    response.type(mediaType).send(text);
  };
}

/** A blank one, as a script's unset variable leaves it, counts as left out. */
const fieldsInQuery = ({ query }: Request) =>
  Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ''));

async function fieldsInBody(request: Request) {
  const [field] = Object.keys(request.query);
  if (field) throw Refusal.badInput({ field, message: 'is in the URL; a POST takes only a body' });
  const fields = z.record(z.string(), z.unknown()).safeParse(await jsonOf(request)).data;
  if (!fields) throw new Denial('unreadable-body', 'The body must be a JSON object.');
  return fields;
}

function refuseMethod(operations: Operation[]): RequestHandler {
  const allowed = operations.map(({ method }) => method.toUpperCase()).sort();
  return (_request, response) => {
    response.set('Allow', allowed.join(', '));
    throw new Denial('wrong-method', `This route takes ${allowed.join(' or ')}.`);
  };
}
