import type pg from 'pg';
import type { z } from 'zod';

export type Queryable = pg.Pool | pg.ClientBase;

/** For what Prisma cannot read: the catalogue, and a schema from another release. */
export async function select<Row>(db: Queryable, row: z.ZodType<Row>, sql: string): Promise<Row[]> {
  return row.array().parse((await db.query(sql)).rows);
}
