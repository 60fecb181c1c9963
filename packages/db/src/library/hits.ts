import { z } from 'zod';
import { Prisma } from '../generated/client';
import { PASSAGE_KINDS } from './passages';
import { HIT, runsOf, type Run } from './runs';
import { anyOf, phraseQuery, searchable } from './stems';

/** For each session, besides its question and its motion. */
const QUOTED = 2;
const HEADLINE = `HighlightAll=true, StartSel=${HIT}, StopSel=${HIT}`;

const Found = z.object({
  sessionId: z.string(),
  kind: z.enum(PASSAGE_KINDS),
  key: z.string(),
  speaker: z.string().nullable(),
  text: z.string(),
  /** Whether it is the question or the motion, which a list shows in any case. */
  isHeading: z.boolean(),
  /** How many of the session's passages of that sort matched. */
  among: z.number(),
});
export type Hit = z.infer<typeof Found> & { runs: Run[] };

/** The passages of these sessions that hold the most of these phrases, best first. */
export async function findHits(
  prisma: Prisma.TransactionClient,
  sessionIds: readonly string[],
  phrases: readonly string[],
): Promise<Hit[]> {
  if (phrases.length === 0 || sessionIds.length === 0) return [];
  const { sql, join } = Prisma;
  const held = phrases.map((phrase) => sql`(terms @@ ${phraseQuery(phrase)})::int`);

  const rows = await prisma.$queryRaw`
    WITH scored AS (
      SELECT session_id, kind, key, place, seat_id, text, ${join(held, ' + ')} AS held,
        kind IN ('question', 'motion') AS is_heading
      FROM passages WHERE session_id = ANY (${sessionIds}::text[])
    ), ranked AS (
      SELECT *, count(*) OVER sort AS among, row_number() OVER (
        sort ORDER BY held DESC, array_position(${PASSAGE_KINDS}::text[], kind), place, key) AS nth
      FROM scored WHERE held > 0
      WINDOW sort AS (PARTITION BY session_id, is_heading))
    SELECT session_id AS "sessionId", kind, key, seat_names ->> seat_id AS speaker,
      text, is_heading AS "isHeading", among::int
    FROM ranked JOIN session_facets ON id = session_id
    WHERE is_heading OR nth <= ${QUOTED}::int
    ORDER BY nth`;
  const found = z.array(Found).parse(rows);
  const marked = await headlines(
    prisma,
    found.map(({ text }) => searchable(text)),
    phrases,
  );
  return found.map((one, index) => ({ ...one, runs: runsOf(one.text, marked[index] ?? '') }));
}

async function headlines(
  prisma: Prisma.TransactionClient,
  texts: string[],
  phrases: readonly string[],
): Promise<string[]> {
  const rows = await prisma.$queryRaw`
    SELECT ts_headline('english', text, ${anyOf(phrases)}, ${HEADLINE}) AS marked
    FROM unnest(${texts}::text[]) WITH ORDINALITY AS given (text, nth) ORDER BY nth`;
  return z
    .array(z.object({ marked: z.string() }))
    .parse(rows)
    .map(({ marked }) => marked);
}
