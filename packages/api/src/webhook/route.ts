import type { Request, RequestHandler } from 'express';
import { readBody } from '../server/body';
import { Denial, faultOf, RateLimited } from '../server/errors';
import type { Services } from '../server/services';
import { CAUSES } from './causes';
import { causeOf, receive } from './receive';
import { checkToken } from './token';

export const WEBHOOK_PATH = '/trigger/webhook';

/** It reads no cookie, so a page from elsewhere can do nothing with it that its author could not. */
export function webhookRoute(services: Services): RequestHandler {
  async function answer(request: Request) {
    const token = tokenOf(request);
    const named = await checkToken(services.prisma, token);
    const denial = denialOf(request.method, token, named?.isRight ?? false);
    // With no workspace there is no ledger, and nothing is stored.
    if (!named) throw denial;

    return receive(services, {
      workspaceId: named.workspaceId,
      denial,
      address: request.ip ?? '',
      contentType: request.get('content-type') || undefined,
      idempotencyKey: request.get('idempotency-key'),
      query: request.query,
      readBody: () => readBody(request),
    });
  }

  return async (request, response) => {
    response.set('Cache-Control', 'no-store');
    try {
      const reply = await answer(request);
      response.status(reply.repeated ? 200 : 201).json(reply);
    } catch (error) {
      const id = causeOf(error);
      const { status } = CAUSES[id];
      if (error instanceof RateLimited) response.set('Retry-After', String(error.waitSeconds));
      if (status === 401) response.set('WWW-Authenticate', ['Bearer', 'Basic realm="Council"']);
      if (status === 405) response.set('Allow', 'POST');
      response.status(status).json({ ...faultOf(error, services.logger), id });
    }
  };
}

/** A mail service that takes only a URL can give the token as its password. */
function tokenOf(request: Request): string {
  const [, scheme, value = ''] =
    /^(bearer|basic) +(\S+)$/i.exec(request.get('authorization') ?? '') ?? [];
  if (scheme?.toLowerCase() !== 'basic') return value;
  return Buffer.from(value, 'base64')
    .toString()
    .replace(/^[^:]*:/, '');
}

function denialOf(method: string, token: string, isRight: boolean): Denial | undefined {
  if (method !== 'POST') return new Denial('wrong-method', 'The webhook takes only POST.');
  if (token === '') {
    return new Denial('no-token', 'Send the workspace’s token as “Authorization: Bearer TOKEN”.');
  }
  if (isRight) return undefined;
  return new Denial('wrong-token', 'This token is wrong, or was replaced or revoked.');
}
