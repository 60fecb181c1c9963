import { DamagedLog } from '@council/engine';
import { destination, pino, stdTimeFunctions, type DestinationStream, type Logger } from 'pino';
import { z } from 'zod';

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

const MAX_CAUSES = 4;
const FRAME = /^ {4}at /;

/** Prisma's P2002, Postgres's 23505 or the system's ECONNREFUSED. */
const Code = z.string().regex(/^[A-Z\d_]{1,50}$/);

interface LoggedError {
  type: string;
  code?: string;
  message?: string;
  stack?: string[];
  cause?: LoggedError;
}

/**
 * Libraries quote what they were given: Prisma a query's arguments, Postgres a row, a parser its
 * input. So an error is logged by its kind and its place, and with words only if they cannot.
 */
function withoutQuotations(error: unknown, depth = 0): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error };
  const { name, message, stack = '', cause } = error;
  const quotesNothing = error instanceof DamagedLog || 'syscall' in error;
  return {
    type: name,
    code: 'code' in error ? Code.safeParse(error.code).data : undefined,
    message: quotesNothing ? message : undefined,
    stack: stack
      .replace(message, '')
      .split('\n')
      .flatMap((line) => (FRAME.test(line) ? line.trim() : [])),
    cause: cause && depth < MAX_CAUSES ? withoutQuotations(cause, depth + 1) : undefined,
  };
}

/** Lines of JSON on standard error, apart from the set-up link, which is on standard output. */
export function createLogger(
  level: LogLevel,
  stream: DestinationStream = destination({ fd: 2, sync: true }),
): Logger {
  return pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: (error: unknown) => withoutQuotations(error) },
    },
    stream,
  );
}
