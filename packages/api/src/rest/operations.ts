import { forEachOpenApiProcedure } from 'trpc-to-openapi';
import type { Meta } from './procedures';
import { restRouter } from './router';

export interface Operation extends Omit<Meta, 'openapi'> {
  name: string;
  method: 'get' | 'post';
  path: string;
}

/** The router's routes, as HTTP sees them. */
export function listOperations(): Operation[] {
  const operations: Operation[] = [];
  forEachOpenApiProcedure<Meta>(restRouter._def.procedures, ({ path: name, meta }) => {
    const { openapi, ...rest } = meta;
    const method = openapi.method === 'GET' ? 'get' : 'post';
    operations.push({ ...rest, name, method, path: openapi.path });
  });
  return operations;
}
