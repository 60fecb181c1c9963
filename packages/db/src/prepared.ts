import type pg from 'pg';
import type { Prisma, PrismaClient as GeneratedClient } from './generated/client';

export type PrismaClient = GeneratedClient & {
  /**
   * For the few statements that a room waits for, whose text must never vary. They are planned once
   * and go straight to the driver, since Prisma's own work on each would double its cost.
   */
  $prepared: (statement: Prisma.Sql) => Promise<unknown[]>;
};

export function withPrepared(prisma: GeneratedClient, pool: pg.Pool, isEmbedded = false) {
  const names = new Map<string, string>();
  const $prepared: PrismaClient['$prepared'] = async ({ text, values }) => {
    if (!names.has(text)) names.set(text, `council_${names.size}`);
    // The embedded database's one session outlives a connection, and would refuse a name's second use.
    const name = isEmbedded ? undefined : names.get(text);
    return (await pool.query<object>({ name, text, values })).rows;
  };
  return Object.assign(prisma, { $prepared });
}
