import { initTRPC, TRPCError, type TRPC_ERROR_CODE_KEY } from '@trpc/server';
import { z } from 'zod';
import { faultOf, type ErrorId, type Fault } from '../server/errors';
import type { Services } from '../server/services';
import {
  authoriseInSession,
  authoriseInWorkspace,
  requireSignedIn,
  type SessionAbility,
  type WorkspaceAbility,
} from './policy';
import { Id } from './tokens';

export interface Context extends Services {
  personId?: string;
  /** The visitor's network address. */
  address: string;
  origin?: string;
}

/** Holds the longest brief in any script, with twenty charters beside it. */
export const MAX_REQUEST_BYTES = 2_000_000;
const TOO_LARGE = `The request is larger than the limit of ${MAX_REQUEST_BYTES / 1e6} MB.`;

const HTTP_CODES: Partial<Record<ErrorId, TRPC_ERROR_CODE_KEY>> = {
  'bad-input': 'BAD_REQUEST',
  'signed-out': 'UNAUTHORIZED',
  'not-allowed': 'FORBIDDEN',
  'wrong-origin': 'FORBIDDEN',
  'not-found': 'NOT_FOUND',
  'link-expired': 'NOT_FOUND',
  'rate-limited': 'TOO_MANY_REQUESTS',
  'damaged-log': 'INTERNAL_SERVER_ERROR',
  'server-error': 'INTERNAL_SERVER_ERROR',
};

class FaultError extends TRPCError {
  constructor(readonly fault: Fault) {
    super({ code: HTTP_CODES[fault.id] ?? 'CONFLICT', message: fault.message });
  }
}

const trpc = initTRPC.context<Context>().create({
  isDev: false,
  errorFormatter: ({ shape, error }) => {
    // Anything else was refused by tRPC itself: an unknown path, or a body that it cannot read.
    const { id, problems }: Omit<Fault, 'message'> =
      error instanceof FaultError ? error.fault : { id: 'bad-input', problems: [] };
    const message = error.code === 'PAYLOAD_TOO_LARGE' ? TOO_LARGE : shape.message;
    return { ...shape, message, data: { ...shape.data, id, problems } };
  },
});

export const { router } = trpc;

/** Every route starts from this procedure or one below it, which is how it meets the policy. */
export const forAnyone = trpc.procedure
  .use(async ({ ctx, next }) => {
    const result = await next();
    if (result.ok) return result;
    const { code, cause } = result.error;
    const unreadable = code !== 'INTERNAL_SERVER_ERROR' && !(cause instanceof z.ZodError);
    throw unreadable ? result.error : new FaultError(faultOf(cause, ctx.logger));
  })
  .use(({ ctx, next }) => {
    ctx.site.requireOwnPage(ctx.origin);
    return next();
  });

/** For whoever holds a link: the token in it is the authority, so tries are rate-limited. */
export const forLinkHolder = forAnyone.input(z.object({ token: Id })).use(async ({ ctx, next }) => {
  await ctx.limits.spend('link', ctx.address);
  return next();
});

export const forSignedIn = forAnyone.use(({ ctx, next }) =>
  next({ ctx: { personId: requireSignedIn(ctx.personId) } }),
);

export const inWorkspace = (ability: WorkspaceAbility) =>
  forSignedIn.input(z.object({ workspaceId: Id })).use(async ({ ctx, input, next }) => {
    await authoriseInWorkspace(ctx.prisma, ctx.personId, input.workspaceId, ability);
    return next();
  });

export const inSession = (ability: SessionAbility) =>
  forSignedIn.input(z.object({ sessionId: Id })).use(async ({ ctx, input, next }) => {
    const access = await authoriseInSession(ctx.prisma, ctx.personId, input.sessionId, ability);
    return next({ ctx: { access } });
  });
