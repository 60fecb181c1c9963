import { Side } from '@council/engine';
import { z } from 'zod';
import { Prisma } from '../generated/client';
import { joinScope, readChart, sessionsIn, type Scope } from './scope';

const Mean = z.object({ sessions: z.int(), mean: z.number().nullable() });

const Agreement = z.object({
  sessions: z.int(),
  unit: z.enum(['day', 'week', 'month', 'quarter']),
  /** By side, and then oldest first. A period with no figure is left out. */
  periods: z.array(
    z.object({ side: Side, from: z.iso.date(), to: z.iso.date(), opening: Mean, close: Mean }),
  ),
  /** Over the sessions that have both figures, so that the two can be compared. */
  paired: z.array(
    z.object({ side: Side, sessions: z.int(), opening: z.number(), close: z.number() }),
  ),
});

/** Each side's mean agreement at the opening and at the close, in periods that suit the span. */
export function agreementOverTime(prisma: Prisma.TransactionClient, scope: Scope) {
  return readChart(
    prisma,
    Agreement,
    Prisma.sql`
      WITH figures AS (
        SELECT session_id, opened_at,
          CASE WHEN mark LIKE '%:people/%' THEN 'people' ELSE 'ai' END AS side,
          max(amount) FILTER (WHERE mark LIKE '%/opening') AS opening,
          max(amount) FILTER (WHERE mark LIKE '%/close') AS close
        FROM session_marks ${joinScope(scope)} WHERE source = 'agreement'
        GROUP BY 1, 2, 3),
      scale AS (
        SELECT unit, length FROM (VALUES
            ('day', interval '1 day', interval '3 weeks'),
            ('week', '1 week', '20 weeks'),
            ('month', '1 month', '3 years'),
            ('quarter', '3 months', '10000 years')) AS units (unit, length, longest)
        WHERE longest >= (SELECT coalesce(max(opened_at) - min(opened_at), '0') FROM figures)
        ORDER BY longest LIMIT 1),
      periods AS (
        SELECT side, start::date AS from, (start + length)::date - 1 AS to,
          json_build_object('sessions', count(opening), 'mean', avg(opening)) AS opening,
          json_build_object('sessions', count(close), 'mean', avg(close)) AS close
        FROM figures, scale, date_trunc(unit, opened_at) AS start
        GROUP BY side, start, length),
      paired AS (
        SELECT side, count(*) AS sessions, avg(opening) AS opening, avg(close) AS close
        FROM figures WHERE opening IS NOT NULL AND close IS NOT NULL GROUP BY side)
      SELECT ${sessionsIn(Prisma.sql`figures`)} AS sessions,
        (SELECT unit FROM scale),
        (SELECT coalesce(json_agg(periods ORDER BY side, "from"), '[]') FROM periods) AS periods,
        (SELECT coalesce(json_agg(paired ORDER BY side), '[]') FROM paired) AS paired`,
  );
}
