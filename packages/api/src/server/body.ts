import type { Request } from 'express';

/** Not `express.raw`, which waits for the end of an oversized body before it refuses it. */
export async function readBody(
  request: Request,
  requireWithinSize: (bytes: number) => void,
): Promise<Buffer> {
  requireWithinSize(Number(request.headers['content-length'] ?? 0));
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    requireWithinSize(bytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
