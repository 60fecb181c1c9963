import { Prisma } from './generated/client';

/** The database cannot be used as things stand. The message tells the operator what to do. */
export class CannotOpenDatabase extends Error {
  override readonly name = 'CannotOpenDatabase';
}

export function isDuplicate(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002';
}
