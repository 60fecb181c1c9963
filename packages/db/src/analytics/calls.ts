import { Grouping } from '@council/engine';
import { z } from 'zod';
import { Prisma } from '../generated/client';
import { joinScope, readChart, sessionsIn, type Scope } from './scope';

const { sql } = Prisma;

const NAMES: Record<Grouping, Prisma.Sql> = {
  provider: sql`split_part(model, '/', 1)`,
  model: sql`model`,
  council: sql`coalesce(council_name, '')`,
};

/** A group's name is empty for the sessions whose council has none. */
const byGroup = <Figures extends z.ZodRawShape>(figures: Figures) =>
  z.object({
    grouping: Grouping,
    sessions: z.int(),
    groups: z.array(z.object({ name: z.string(), ...figures })),
  });

/** Ends a query that has defined `made` and `groups`. */
const selectGroups = (grouping: Grouping) => sql`
  SELECT ${grouping}::text AS grouping, ${sessionsIn(sql`made`)} AS sessions,
    (SELECT coalesce(json_agg(groups ORDER BY name COLLATE "C"), '[]') FROM groups) AS groups`;

const Calls = byGroup({
  sessions: z.int(),
  calls: z.int(),
  failures: z.int(),
  unpriced: z.int(),
  /** In millionths of a dollar. */
  cost: z.number(),
});

/** The cost and the failures of model calls. */
export function callsBy(prisma: Prisma.TransactionClient, scope: Scope, grouping: Grouping) {
  return readChart(
    prisma,
    Calls,
    sql`
      WITH made AS (
        SELECT ${NAMES[grouping]} COLLATE "C" AS name, session_id COLLATE "C",
          calls, failures, unpriced, cost
        FROM session_calls ${joinScope(scope)}),
      groups AS (
        SELECT name, count(DISTINCT session_id) AS sessions, sum(calls) AS calls,
          sum(failures) AS failures, sum(unpriced) AS unpriced, sum(cost) AS cost
        FROM made GROUP BY name)
      ${selectGroups(grouping)}`,
  );
}

const Latency = byGroup({
  answered: z.int(),
  /** The median and the 95th percentile, in milliseconds. */
  latency: z.tuple([z.number(), z.number()]),
});

/** Gathering each group's times first leaves only numbers to sort, which is the costly step. */
export function latencyBy(prisma: Prisma.TransactionClient, scope: Scope, grouping: Grouping) {
  return readChart(
    prisma,
    Latency,
    sql`
      WITH made AS (
        SELECT ${NAMES[grouping]} AS name, session_id, latencies
        FROM session_calls ${joinScope(scope)} WHERE cardinality(latencies) > 0),
      gathered AS (
        SELECT name, array_agg(time) AS times
        FROM (SELECT name, unnest(latencies) AS time FROM made) AS answers GROUP BY name),
      groups AS (
        SELECT name, cardinality(times) AS answered,
          (SELECT percentile_cont(ARRAY[0.5, 0.95]) WITHIN GROUP (ORDER BY time)
            FROM (SELECT unnest(times) AS time) AS answers) AS latency
        FROM gathered)
      ${selectGroups(grouping)}`,
  );
}
