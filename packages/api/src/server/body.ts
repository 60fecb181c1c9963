import { isUtf8 } from 'node:buffer';
import type { Request } from 'express';
import { Denial } from './errors';
import { MAX_REQUEST_BYTES, TOO_LARGE } from './input';

function requireWithinRequestSize(bytes: number): void {
  if (bytes > MAX_REQUEST_BYTES) throw new Denial('too-large', TOO_LARGE);
}

/**
 * Every route's way to its body. Express's parsers wait for the end of an oversized body before they
 * refuse it. They and tRPC's also keep each chunk apart, at a hundred times its size if it is one byte.
 */
export async function readBody(
  request: Request,
  requireWithinSize = requireWithinRequestSize,
): Promise<Buffer> {
  const { 'content-length': length = 0, 'content-encoding': encoding = '' } = request.headers;
  if (/^(?:x-)?(?:gzip|deflate|br|zstd|compress)\b/i.test(encoding)) {
    throw new Denial('unsupported-type', 'A compressed request is not read. Send it as it is.');
  }
  requireWithinSize(Number(length));

  let body = Buffer.alloc(0);
  let bytes = 0;
  try {
    const chunks = request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>;
    for await (const chunk of chunks) {
      const needed = bytes + chunk.length;
      requireWithinSize(needed);
      if (needed > body.length) body = Buffer.concat([body], Math.max(needed, 2 * body.length));
      bytes += chunk.copy(body, bytes);
    }
  } catch (error) {
    throw request.readableAborted ? new Denial('unreadable-body', 'The body was cut off.') : error;
  }
  return body.subarray(0, bytes);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const why = error instanceof Error ? error.message : String(error);
    throw new Denial('unreadable-body', `The body is not valid JSON: ${why}`);
  }
}

/** Whatever its type is said to be, since `curl -d` calls everything a form. An empty body has no fields. */
export async function jsonOf(request: Request): Promise<unknown> {
  const bytes = await readBody(request);
  if (!isUtf8(bytes)) throw new Denial('unreadable-body', 'The body is not UTF-8.');
  return parseJson(new TextDecoder().decode(bytes) || '{}');
}
