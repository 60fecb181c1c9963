import type { Prisma } from '../generated/client';
import { LEAD_KINDS, type Passage } from '../library/passages';
import { searchable } from '../library/stems';

/** A new turn rewrites the vocabulary of its own stretch of the log, and no more. */
const STRETCH_EVENTS = 200;

/** The parts of a session that are replaced whole. Each has a vocabulary of its own. */
const PARTS = {
  lead: { kinds: LEAD_KINDS, stretch: 0 },
  brief: { kinds: ['brief'], stretch: -1 },
};

function stretchOf({ kind, place }: Passage): number {
  if (kind === 'said') return Math.ceil(place / STRETCH_EVENTS);
  return PARTS[kind === 'brief' ? 'brief' : 'lead'].stretch;
}

export async function addPassages(
  tx: Prisma.TransactionClient,
  sessionId: string,
  passages: readonly Passage[],
): Promise<void> {
  if (passages.length === 0) return;
  const rows = passages.map((one) => ({
    ...one,
    stretch: stretchOf(one),
    words: searchable(one.text),
  }));
  await tx.$executeRaw`
    WITH given AS (
      SELECT *, to_tsvector('english', words) AS terms
      FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) AS passage (
        kind text, key text, place integer, "seatId" text, text text, stretch integer, words text)
    ), stored AS (
      INSERT INTO passages (session_id, kind, key, place, seat_id, text, terms)
      SELECT ${sessionId}, kind, key, place, "seatId", text, terms FROM given)
    INSERT INTO vocabularies (session_id, stretch, stems)
    SELECT ${sessionId}, stretch, array_agg(DISTINCT stem ORDER BY stem)
    FROM given, unnest(tsvector_to_array(terms)) stem GROUP BY stretch
    ON CONFLICT (session_id, stretch) DO UPDATE
      SET stems = ARRAY(SELECT DISTINCT unnest(vocabularies.stems || excluded.stems) ORDER BY 1)`;
}

export async function dropPassages(
  tx: Prisma.TransactionClient,
  sessionId: string,
  which: keyof typeof PARTS | 'all',
): Promise<void> {
  const part = which === 'all' ? undefined : PARTS[which];
  await tx.passage.deleteMany({ where: { sessionId, kind: part && { in: [...part.kinds] } } });
  await tx.vocabulary.deleteMany({ where: { sessionId, stretch: part?.stretch } });
}
