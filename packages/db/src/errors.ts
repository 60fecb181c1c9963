import pg from 'pg';
import { z } from 'zod';
import { Prisma } from './generated/client';

/** The database cannot be used as things stand. The message tells the operator what to do. */
export class CannotOpenDatabase extends Error {
  override readonly name = 'CannotOpenDatabase';
}

/** Another Council process holds it. */
export class DatabaseInUse extends CannotOpenDatabase {}

/** No server has started on it yet. */
export class NoDatabase extends CannotOpenDatabase {}

export const anotherSecret = () =>
  new CannotOpenDatabase(
    'This database was set up with another secret, which its stored keys and signatures need. Set COUNCIL_SECRET to that one, or restore the file named "secret" in the data folder.',
  );

const UNIQUE_VIOLATION = '23505';
/** Prisma has one code for every failure of a raw statement, and keeps the driver's own beneath it. */
const RawDuplicate = z.object({
  driverAdapterError: z.object({
    cause: z.object({ kind: z.literal('UniqueConstraintViolation') }),
  }),
});

export function isDuplicate(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) return error.code === UNIQUE_VIOLATION;
  if (!(error instanceof Prisma.PrismaClientKnownRequestError)) return false;
  return error.code === 'P2002' || RawDuplicate.safeParse(error.meta).success;
}
