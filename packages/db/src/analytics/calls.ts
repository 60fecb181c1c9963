import { Grouping } from '@council/engine';
import { z } from 'zod';
import { Prisma } from '../generated/client';
import { joinScope, readChart, type Scope } from './scope';

const { sql } = Prisma;

const Calls = z.object({
  grouping: Grouping,
  sessions: z.int(),
  /** Those with the most calls first. */
  groups: z.array(
    z.object({
      /** Empty for the sessions whose council has no name. */
      name: z.string(),
      sessions: z.int(),
      calls: z.int(),
      failures: z.int(),
      unpriced: z.int(),
      /** In millionths of a dollar. */
      cost: z.number(),
      answered: z.int(),
      /** The median and the 95th percentile, in milliseconds. */
      latency: z.tuple([z.number(), z.number()]).nullable(),
    }),
  ),
});

const NAMES: Record<Grouping, Prisma.Sql> = {
  provider: sql`split_part(model, '/', 1)`,
  model: sql`model`,
  council: sql`coalesce(council_name, '')`,
};

/** The cost, failures and latency of model calls. */
export function callsBy(prisma: Prisma.TransactionClient, scope: Scope, grouping: Grouping) {
  return readChart(
    prisma,
    Calls,
    sql`
      WITH made AS (
        SELECT ${NAMES[grouping]} COLLATE "C" AS name, session_id COLLATE "C",
          calls, failures, unpriced, cost, latencies
        FROM session_calls ${joinScope(scope)}),
      groups AS (
        SELECT name, count(DISTINCT session_id) AS sessions, sum(calls) AS calls,
          sum(failures) AS failures, sum(unpriced) AS unpriced, sum(cost) AS cost,
          sum(cardinality(latencies)) AS answered
        FROM made GROUP BY name),
      timed AS (
        SELECT name, percentile_cont(ARRAY[0.5, 0.95]) WITHIN GROUP (ORDER BY latency) AS latency
        FROM (SELECT name, unnest(latencies) AS latency FROM (SELECT * FROM made ORDER BY name) AS sorted) AS answers
        GROUP BY name)
      SELECT ${grouping}::text AS grouping,
        (SELECT count(*)::int FROM (SELECT DISTINCT session_id FROM made) AS ids) AS sessions,
        (SELECT coalesce(json_agg(whole ORDER BY calls DESC, name), '[]')
          FROM (groups LEFT JOIN timed USING (name)) AS whole) AS groups`,
  );
}
