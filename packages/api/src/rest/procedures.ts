import { initTRPC } from '@trpc/server';
import type { Request, Response } from 'express';
import type { OpenApiMeta } from 'trpc-to-openapi';
import { z } from 'zod';
import { authoriseInSession, requireScopesWithin, requireSessionIn } from '../access/policy';
import { InSession } from '../access/procedures';
import { authenticate, type Bearer } from '../api-tokens/bearer';
import type { Scope } from '../api-tokens/scopes';
import { Denial } from '../server/errors';
import { readInput } from '../server/input';
import { appRouter } from '../server/router';
import type { Services } from '../server/services';

export interface Context extends Services {
  bearer: Bearer;
  /** The web app's own routes, as the token's owner. */
  app: ReturnType<typeof appRouter.createCaller>;
  idempotencyKey?: string;
  /** Aborts when the caller hangs up. */
  gone: AbortSignal;
}

export async function contextOf(
  services: Services,
  request: Request,
  response: Response,
): Promise<Context> {
  const hangUp = new AbortController();
  response.once('close', () => hangUp.abort());
  const bearer = await authenticate(services, request);
  const { personId } = bearer;
  const app = appRouter.createCaller({ ...services, personId, address: request.ip ?? '' });
  return { ...services, bearer, app, gone: hangUp.signal };
}

export type Meta = OpenApiMeta<{
  scope?: Scope;
  /** Its output is a `FileToSend`, which goes as the body itself. */
  sendsFile?: boolean;
}>;

const trpc = initTRPC.context<Context>().meta<Meta>().create({ isDev: false });

export const { router } = trpc;

export const forAnyToken = trpc.procedure;

const withScope = (scope: Scope) =>
  forAnyToken.meta({ scope }).use(({ ctx: { bearer }, next }) => {
    if (!bearer.scopes.includes(scope)) {
      throw new Denial('missing-scope', `This needs a token with the scope “${scope}”.`);
    }
    requireScopesWithin(bearer.owner.role, [scope]);
    return next();
  });

/** The document's generator needs a bare object as a route's input, so plain words come from a reading ahead of it. */
const inPlainWords = (Input: z.ZodType) =>
  trpc.middleware(async ({ getRawInput, next }) => {
    readInput(Input, await getRawInput());
    return next();
  });

export const inWorkspace = <Input extends z.ZodObject>(scope: Scope, Input: Input) =>
  withScope(scope).use(inPlainWords(Input)).input(Input);

export async function requireReach(ctx: Context, sessionId: string): Promise<void> {
  await requireSessionIn(ctx.prisma, ctx.bearer.workspaceId, sessionId);
  await authoriseInSession(ctx, ctx.bearer.personId, sessionId, 'read');
}

export function inSession<Fields extends z.ZodRawShape>(scope: Scope, fields: Fields) {
  const Input = z.strictObject({ ...InSession.shape, ...fields });
  return withScope(scope)
    .use(async ({ ctx, getRawInput, next }) => {
      await requireReach(ctx, readInput(InSession, await getRawInput()).sessionId);
      return next();
    })
    .use(inPlainWords(Input))
    .input(Input);
}

/** As a number, or as a query string spells one. */
export const wholeNumber = (least: number, most = 1e9) =>
  z.coerce.number<number>().int().min(least).max(most);

export const RETRY_HEADER = z.object({
  'Idempotency-Key': z.string().optional().describe('Any text. Send the same again with a retry.'),
});
