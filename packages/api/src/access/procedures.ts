import { Refusal } from '@council/engine';
import { initTRPC, TRPCError, type TRPC_ERROR_CODE_KEY } from '@trpc/server';
import { z } from 'zod';
import { faultOf, type ErrorId, type Fault } from '../server/errors';
import { readInput } from '../server/input';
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

export class FaultError extends TRPCError {
  constructor(
    readonly fault: Fault,
    cause: unknown,
  ) {
    super({ code: HTTP_CODES[fault.id] ?? 'CONFLICT', message: fault.message, cause });
  }
}

const trpc = initTRPC.context<Context>().create({
  isDev: false,
  errorFormatter: ({ shape, error }) => {
    // Anything else was refused by tRPC itself: an unknown path, or a body that it cannot read.
    const { id, problems }: Omit<Fault, 'message'> =
      error instanceof FaultError ? error.fault : { id: 'bad-input', problems: [] };
    return { ...shape, data: { ...shape.data, id, problems } };
  },
});

export const { router } = trpc;

/** Every route starts from this procedure or one below it, which is how it meets the policy. */
export const forAnyone = trpc.procedure
  .use(async ({ ctx, next }) => {
    const result = await next();
    if (result.ok) return result;
    // tRPC gives this code to whatever we throw, and others to a body that it cannot read.
    const { code, cause } = result.error;
    const isOurs = code === 'INTERNAL_SERVER_ERROR' || cause instanceof Refusal;
    throw isOurs ? new FaultError(faultOf(cause, ctx.logger), cause) : result.error;
  })
  .use(({ ctx, type, next }) => {
    ctx.site.requireOwnPage(ctx.origin);
    return type === 'query' ? ctx.inTurn(ctx.personId ?? ctx.address, next) : next();
  });

/** A route's whole input: these fields and no others, with any problem in plain words. */
export function exactly<Fields extends z.ZodRawShape>(fields: Fields) {
  const Input = z.strictObject(fields);
  return z.custom<z.input<typeof Input>>().transform((given) => readInput(Input, given));
}

/** For whoever holds a link: the token in it is the authority, so failed tries are rate-limited. */
export const forLinkHolder = <Fields extends z.ZodRawShape>(fields: Fields) =>
  forAnyone
    .use(async ({ ctx, next }) => {
      await ctx.limits.spend('link', ctx.address);
      const result = await next();
      if (result.ok) await ctx.limits.refund('link', ctx.address);
      return result;
    })
    .input(exactly({ ...fields, token: Id }));

export const forSignedIn = forAnyone.use(({ ctx, next }) =>
  next({ ctx: { personId: requireSignedIn(ctx.personId) } }),
);

// The id is read ahead of the other fields, so that a stranger gets one answer whatever they send.
export const InWorkspace = z.object({ workspaceId: Id });
export const InSession = z.object({ sessionId: Id });

export const inWorkspace = <Fields extends z.ZodRawShape>(
  ability: WorkspaceAbility,
  fields: Fields,
) =>
  forSignedIn
    .use(async ({ ctx, getRawInput, next }) => {
      const { workspaceId } = readInput(InWorkspace, await getRawInput());
      await authoriseInWorkspace(ctx.prisma, ctx.personId, workspaceId, ability);
      return next();
    })
    .input(exactly({ ...fields, ...InWorkspace.shape }));

export const inSession = <Fields extends z.ZodRawShape>(ability: SessionAbility, fields: Fields) =>
  forSignedIn
    .use(async ({ ctx, getRawInput, next }) => {
      const { sessionId } = readInput(InSession, await getRawInput());
      const access = await authoriseInSession(ctx, ctx.personId, sessionId, ability);
      return next({ ctx: { access } });
    })
    .input(exactly({ ...fields, ...InSession.shape }));
