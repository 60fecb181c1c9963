import { generateOpenApiDocument, type OpenAPIObject } from 'trpc-to-openapi';
import type { Site } from '../access/site';
import { REST_PATH } from '../api-tokens/paths';
import { ErrorBody } from './errors';
import { MEDIA_TYPES } from './library';
import { listOperations } from './operations';
import { restRouter } from './router';

const ERROR = {
  description: 'An error. Its `id` says which.',
  content: { 'application/json': { schema: { $ref: '#/components/schemas/Error' } } },
};

const FILE = {
  description: 'The file itself.',
  content: Object.fromEntries(Object.values(MEDIA_TYPES).map((type) => [type, {}])),
};

/** A later release may add fields to a reply, and a client made from this document must take them. */
function leaveOpen(described: unknown): void {
  if (typeof described !== 'object' || described === null) return;
  if ('additionalProperties' in described && described.additionalProperties === false) {
    delete described.additionalProperties;
  }
  Object.values(described).forEach(leaveOpen);
}

export function openApiDocument(site: Site): OpenAPIObject {
  const document = generateOpenApiDocument(restRouter, {
    title: 'Council',
    description: 'Convene a council, follow it, take part in it, and search and export records.',
    version: '1',
    baseUrl: site.link(REST_PATH),
    securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
    defs: { Error: ErrorBody },
  });

  // The generator knows nothing of scopes or files, and describes errors in a shape of its own.
  for (const { path, method, scope, sendsFile } of listOperations()) {
    const operation = document.paths?.[path]?.[method];
    if (!operation) continue;
    const success: unknown = sendsFile ? FILE : operation.responses?.[200];
    leaveOpen(success);
    operation.security = [{ token: scope ? [scope] : [] }];
    operation.responses = { 200: success, default: ERROR };
  }
  const { schemas = {} } = document.components ?? {};
  for (const name of Object.keys(schemas)) if (name.startsWith('error.')) delete schemas[name];
  leaveOpen(schemas);
  return document;
}
