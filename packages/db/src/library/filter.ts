import { dayOf, LIMITS, line, ReviewOutcome, type Status } from '@council/engine';
import { z } from 'zod';
import { Prisma } from '../generated/client';
import { termsOf, type SearchTerm } from './search-terms';
import { phraseQuery, stemsOf } from './stems';

const SEARCH_LIMITS = { characters: 200, terms: 12 };
const MARK_CHARACTERS = 300;

const STATUSES = [
  'open',
  'signed',
  'override',
  'not-signed',
  'no-decision',
  'closed-early',
  'failed',
] as const satisfies Status['kind'][];

export const OutcomeFacet = z.enum([...ReviewOutcome.options, 'unreviewed']);

const Day = z.iso
  .date({ error: 'must be a date, as in 2031-03-14' })
  .refine((day) => !day.startsWith('0000'), { error: 'must be in the year 1 or later' });

/** Which sessions a list or a chart is about. Each field is the URL parameter of the same name. */
export const SessionFilter = z
  .strictObject({
    q: line(SEARCH_LIMITS.characters).refine((q) => termsOf(q).length <= SEARCH_LIMITS.terms, {
      error: `must have at most ${SEARCH_LIMITS.terms} words or phrases`,
    }),
    /** The first and the last day on which a session was opened, in UTC. */
    from: Day,
    to: Day,
    /** By name. */
    council: line(LIMITS.name),
    protocol: line(LIMITS.name),
    /** The id or the whole name of someone who had a part in it. */
    person: line(LIMITS.name),
    tag: line(LIMITS.tag),
    /** How it stands or ended. */
    status: z.enum(STATUSES),
    /** What the latest review of its decision found. */
    outcome: OutcomeFacet,
    review: z.enum(['due']).describe('Only decisions whose review date has come, in UTC.'),
    /** A named fact, which a projection gave it with `projectMarks`. */
    mark: line(MARK_CHARACTERS),
  })
  .partial();
export type SessionFilter = z.infer<typeof SessionFilter>;

/** A member of a workspace, whom the caller has already authorised. */
export interface Reader {
  workspaceId: string;
  personId: string;
}

/**
 * The FROM and WHERE of a query for the sessions that pass the filter and that the reader may see, with
 * the columns of `summary` and `facets`.
 */
export function fromMatching({ workspaceId, personId }: Reader, filter: SessionFilter): Prisma.Sql {
  const { q = '', from, to, council, protocol, person, tag, status, outcome, mark } = filter;
  const { sql } = Prisma;
  const today = dayOf(new Date().toISOString());
  const conditions = [
    sql`streams.workspace_id = ${workspaceId}`,
    // Someone who was put out of a room reads none of it until it ends.
    sql`${personId} <> ALL (standing.removed)`,
    from && sql`summary.opened_at >= ${from}::date`,
    to && sql`summary.opened_at < ${to}::date + 1`,
    council && sql`summary.council_name = ${council}`,
    protocol && sql`facets.protocol = ${protocol}`,
    person &&
      sql`facets.people && ARRAY(
      SELECT ${person}::text UNION SELECT id FROM people WHERE lower(name) = lower(${person}))`,
    tag && sql`${tag.normalize().toLowerCase()} = ANY (facets.tags)`,
    status && sql`summary.status = ${status}`,
    outcome && sql`facets.outcome = ${outcome}`,
    filter.review &&
      sql`summary.id IN (SELECT session_id FROM commitments WHERE action IS NULL AND due <= ${today})`,
    mark && sql`summary.id IN (SELECT session_id FROM session_marks WHERE mark = ${mark})`,
    ...termsOf(q).map(meets),
  ];
  return sql`
    FROM streams
    JOIN session_summaries summary USING (id)
    JOIN session_standings standing USING (id)
    JOIN session_facets facets USING (id)
    WHERE ${Prisma.join(conditions.filter(Boolean), ' AND ')}`;
}

/** A term with no stem, such as "the", asks for nothing. */
function meets({ phrase, excluded }: SearchTerm): Prisma.Sql {
  const { sql } = Prisma;
  const query = phraseQuery(phrase);
  // The inner SELECT hides from the planner how common a word is. If it knew, it would leave the
  // index and unpack every vocabulary.
  const hasWords = sql`summary.id IN (SELECT session_id FROM vocabularies
    WHERE stems @> (SELECT tsvector_to_array(${stemsOf(phrase)})))`;
  // OFFSET makes it stop at each session's first match, where it would otherwise read every passage.
  const hasThemInOrder = sql`(numnode(${query}) = 1 OR EXISTS (
    SELECT FROM passages WHERE session_id = summary.id AND passages.terms @@ ${query} OFFSET 0))`;
  return sql`(numnode(${query}) = 0 OR ${excluded} <> (
    (${hasWords} AND ${hasThemInOrder}) OR facets.terms @@ ${query}))`;
}
