// A room waits for its commands, and tRPC's adapter spends a tenth of that wait on turning each into
// a fetch `Request` and back. This calls the same procedure, and answers in the same shape.
import { callTRPCProcedure, getTRPCErrorFromUnknown, getTRPCErrorShape } from '@trpc/server';
import type { Request, Response } from 'express';
import { z } from 'zod';
import type { Context } from '../access/procedures';
import { appRouter } from './router';

const CALL = { path: 'sessions.command', type: 'mutation' } as const;

/** A command as tRPC's client sends it. Anything else is left to the adapter, to take or refuse. */
export function plainCommandIn(request: Request): { input: unknown } | undefined {
  const { method, url, headers } = request;
  const isJson = headers['content-type'] === 'application/json';
  if (method !== 'POST' || url !== `/${CALL.path}` || !isJson) return undefined;
  try {
    return { input: JSON.parse(z.string().parse(request.body)) };
  } catch {
    return undefined;
  }
}

export async function answerCommand(
  input: unknown,
  createContext: () => Promise<Context>,
  response: Response,
): Promise<void> {
  response.setHeader('content-type', 'application/json');
  try {
    const data: unknown = await callTRPCProcedure({
      ...CALL,
      router: appRouter,
      ctx: await createContext(),
      getRawInput: () => Promise.resolve(input),
      signal: undefined,
      batchIndex: 0,
    });
    response.end(JSON.stringify({ result: { data } }));
  } catch (cause) {
    const error = getTRPCErrorShape({
      ...CALL,
      config: appRouter._def._config,
      error: getTRPCErrorFromUnknown(cause),
      input,
      ctx: undefined,
    });
    response.status(error.data.httpStatus).end(JSON.stringify({ error }));
  }
}
