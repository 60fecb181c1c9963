import type { z } from 'zod';
import { Prisma } from '../generated/client';
import { fromMatching, type Reader, type SessionFilter } from '../library/filter';

/** The sessions that a chart is drawn from. */
export interface Scope {
  reader: Reader;
  filter: SessionFilter;
}

/** Follows a table that has a `session_id`, and keeps its rows for the sessions in scope. */
export const joinScope = ({ reader, filter }: Scope) => Prisma.sql`
  JOIN (SELECT summary.id, summary.opened_at, summary.council_name ${fromMatching(reader, filter)})
    AS matching ON matching.id = session_id`;

/** A chart's n. Unlike `count(DISTINCT …)`, this can be counted with no sort. */
export const sessionsIn = (rows: Prisma.Sql) =>
  Prisma.sql`(SELECT count(*)::int FROM (SELECT DISTINCT session_id FROM ${rows}) AS ids)`;

/** Runs a query whose one row is a whole chart. */
export async function readChart<Data>(
  prisma: Prisma.TransactionClient,
  schema: z.ZodType<Data>,
  query: Prisma.Sql,
): Promise<Data> {
  const [chart] = await prisma.$queryRaw<unknown[]>(query);
  return schema.parse(chart);
}
