import { FileRefusal, formatOf, readAttachment, requireWithinSize } from '@council/documents';
import { Attachment } from '@council/engine';
import type { Request, RequestHandler } from 'express';
import { z } from 'zod';
import { authoriseInWorkspace, requireSignedIn } from '../access/policy';
import { InWorkspace } from '../access/procedures';
import { identify } from '../accounts/cookie';
import { readBody } from '../server/body';
import { Denial, faultOf, type ErrorId } from '../server/errors';
import { readInput } from '../server/input';
import type { Services } from '../server/services';

/** Each is held in memory until a worker is free. */
const UPLOADS_AT_ONCE = { inAll: 20, each: 4 };

const Named = z.object({ name: Attachment.shape.name });

/** Any other refusal is of the file's contents. */
const STATUSES: Partial<Record<ErrorId, number>> = {
  'bad-input': 400,
  'signed-out': 401,
  'not-allowed': 403,
  'wrong-origin': 403,
  'not-found': 404,
  'file-oversized': 413,
  'file-unsupported': 415,
  'unsupported-type': 415,
  'rate-limited': 429,
  'server-error': 500,
};

/** Answers a file with its text, and keeps nothing. It is apart from tRPC, whose requests are small. */
export function uploadRoute(services: Services): RequestHandler {
  const { site, prisma, limits, logger } = services;
  const underWay: string[] = [];

  async function upload(request: Request): Promise<Attachment> {
    site.requireOwnPage(request.headers.origin);
    const personId = requireSignedIn(await identify(services, request));
    const { workspaceId } = readInput(InWorkspace, request.query);
    await authoriseInWorkspace(prisma, personId, workspaceId, 'convene');
    await limits.spend('upload', personId);

    const { name } = readInput(Named, request.query);
    formatOf(name);

    const own = underWay.filter((id) => id === personId);
    if (underWay.length >= UPLOADS_AT_ONCE.inAll || own.length >= UPLOADS_AT_ONCE.each) {
      throw new Denial('rate-limited', 'Too many files are being read. Try again in a moment.');
    }
    underWay.push(personId);
    try {
      const body = await readBody(request, (bytes) => requireWithinSize(name, bytes));
      return await readAttachment(name, body);
    } finally {
      underWay.splice(underWay.indexOf(personId), 1);
    }
  }

  return async (request, response) => {
    try {
      response.json(await upload(request));
    } catch (error) {
      // Cancelled part of the way up: nobody is left to tell, and nothing went wrong.
      if (request.readableAborted) return;
      const fault = faultOf(
        error instanceof FileRefusal ? new Denial(error.id, error.message) : error,
        logger,
      );
      response.status(STATUSES[fault.id] ?? 422).json(fault);
    }
  };
}
