import type { SessionState } from '@council/engine';
import { z } from 'zod';
import type { Prisma } from '../generated/client';
import { searchable, stemsOf } from '../library/stems';

/** Words that questions on any subject share, beyond those that Postgres itself leaves out. */
const COMMONPLACE = `could might must shall would decide get go keep make need take use want
  current first last new next still team company day week month quarter year q1 q2 q3 q4
  january february march april may june july august september october november december`;

/** A good match shares this many terms, and this part of the shorter of the two texts. */
const SHARED = { terms: 2, oneIn: 3 };

/** Keeps the stems of a decision's question and motion. Their words stay in the log. */
export async function projectDecisionTerms(tx: Prisma.TransactionClient, state: SessionState) {
  await tx.$executeRaw`
    INSERT INTO decision_terms (session_id, terms)
    VALUES (${state.id}, ts_delete(
      setweight(${stemsOf(state.question)}, 'A') ||
        setweight(${stemsOf(state.vote?.motion ?? '')}, 'B'),
      tsvector_to_array(to_tsvector('english', ${COMMONPLACE}))))
    ON CONFLICT (session_id) DO UPDATE SET terms = excluded.terms`;
}

/** The ids of a workspace's signed decisions that are most like a question, best first. */
export async function findSimilarDecisions(
  prisma: Prisma.TransactionClient,
  { workspaceId, question, limit }: { workspaceId: string; question: string; limit: number },
): Promise<string[]> {
  // plainto_tsquery reads no operators and quotes each term, none of which can hold a space. So
  // the only " & " in its output are its own, and turning them asks for any term in place of all.
  const rows = await prisma.$queryRaw`
    WITH asked AS (
      SELECT replace(plainto_tsquery('english', ${searchable(question)})::text, ' & ', ' | ')::tsquery AS query,
        ts_delete(${stemsOf(question)},
          tsvector_to_array(to_tsvector('english', ${COMMONPLACE}))) AS stems)
    SELECT session_id AS id
    FROM asked, decision_terms
    JOIN streams ON streams.id = session_id
    JOIN session_standings ON session_standings.id = session_id
    WHERE workspace_id = ${workspaceId} AND terms @@ query
      AND length(terms) - length(ts_delete(terms, tsvector_to_array(stems)))
        >= greatest(${SHARED.terms}::int, least(length(terms), length(stems)) / ${SHARED.oneIn}::real)
    ORDER BY ts_rank(terms, query) DESC, active_at DESC
    LIMIT ${limit}`;
  return z
    .array(z.object({ id: z.string() }))
    .parse(rows)
    .map(({ id }) => id);
}
