import { TRPCError } from '@trpc/server';
import { createExpressMiddleware } from '@trpc/server/adapters/express';
import type { Request, RequestHandler } from 'express';
import { FaultError } from '../access/procedures';
import { identify } from '../accounts/cookie';
import { readBody } from './body';
import { answerCommand, plainCommandIn } from './command-shortcut';
import { Denial, faultOf } from './errors';
import { appRouter } from './router';
import type { Services } from './services';

export function trpcRoute(services: Services): RequestHandler {
  return async (request, response, next) => {
    const refusal = request.method === 'POST' && (await takeBody(request));
    // Thrown from the context, a refusal reaches the client in the shape of any other error.
    const createContext = async () => {
      if (refusal) throw refusal;
      const personId = await identify(services, request).catch((error: unknown) => {
        throw new FaultError(faultOf(error, services.logger), error);
      });
      return { ...services, personId, address: request.ip ?? '', origin: request.headers.origin };
    };
    const command = plainCommandIn(request);
    if (command) return answerCommand(command.input, createContext, response);

    const handle = createExpressMiddleware({
      router: appRouter,
      allowBatching: false,
      createContext,
    });
    await handle(request, response, next);
  };
}

/** Leaves the body where tRPC looks for it, or gives the reason why not. */
async function takeBody(request: Request): Promise<TRPCError | undefined> {
  try {
    request.body = new TextDecoder().decode(await readBody(request));
    return undefined;
  } catch (error) {
    if (!(error instanceof Denial)) throw error;
    request.body = '';
    const code = error.id === 'too-large' ? 'PAYLOAD_TOO_LARGE' : 'BAD_REQUEST';
    return new TRPCError({ code, message: error.message });
  }
}
