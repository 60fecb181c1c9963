import type { Chart } from '@council/engine';
import { z } from 'zod';
import { Prisma } from '../generated/client';
import { joinScope, readChart, sessionsIn, type Scope } from './scope';

const { sql } = Prisma;

const Bars = z.object({
  /** How many sessions are in any bar. */
  sessions: z.int(),
  /** The one figure that sums the chart up, where it has one. */
  overall: z.number().nullable(),
  bars: z.array(
    z.object({
      mark: z.string(),
      sessions: z.int(),
      /** The sum of those sessions' amounts. */
      total: z.number(),
      label: z.string().nullable(),
    }),
  ),
});

const MEDIAN = sql`percentile_cont(0.5) WITHIN GROUP (ORDER BY amount)`;
const BRIER_SCORE = sql`avg((amount / 100 - (mark LIKE '%/yes')::int) ^ 2)`;
const OVERALL: Partial<Record<Chart, Prisma.Sql>> = {
  minutes: MEDIAN,
  rounds: MEDIAN,
  calibration: BRIER_SCORE,
};

/** A rule can be reworded, and goes by its words in the latest session. */
const LATEST_LABEL = sql`(max(ARRAY[opened_at::text, label] COLLATE "C"))[2]`;

/** Every bar of a chart that has a session in it. */
export function barsOf(prisma: Prisma.TransactionClient, scope: Scope, chart: Chart) {
  const overall = OVERALL[chart];
  const isNamed = chart === 'rules';
  return readChart(
    prisma,
    Bars,
    sql`
      WITH placings AS (
        SELECT session_id, mark, amount ${isNamed ? sql`, opened_at, label` : Prisma.empty}
        FROM session_marks ${joinScope(scope)} WHERE source = ${chart}),
      bars AS (
        SELECT mark, count(*) AS sessions, sum(amount) AS total,
          ${isNamed ? LATEST_LABEL : sql`NULL`} AS label
        FROM placings GROUP BY mark)
      SELECT ${sessionsIn(sql`placings`)} AS sessions,
        ${overall ? sql`(SELECT ${overall} FROM placings)` : sql`NULL`} AS overall,
        (SELECT coalesce(json_agg(bars ORDER BY mark), '[]') FROM bars) AS bars`,
  );
}
