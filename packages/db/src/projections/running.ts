import type { SessionState, StoredEvent } from '@council/engine';
import { Prisma } from '../generated/client';
import { spendOf } from './spend';
import { standingOf } from './standing';
import { summaryOf } from './summary';

export const isCall = ({ type }: StoredEvent): boolean =>
  type === 'call.started' || type === 'call.ended';

/** Writes those of some rows that have changed, if the statement's step named `session` found one. */
function upsertInto(table: string, key: string, others: string) {
  const fresh = others.replace(/\w+/g, 'excluded.$&');
  const before = Prisma.raw(`INSERT INTO ${table} AS old
    SELECT given.* FROM session, jsonb_populate_recordset(NULL::${table},`);
  const after = Prisma.raw(`) AS given ON CONFLICT (${key})
    DO UPDATE SET (${others}) = (${fresh}) WHERE old IS DISTINCT FROM excluded`);
  return (rows: readonly object[]) => Prisma.sql`${before} ${JSON.stringify(rows)}::jsonb ${after}`;
}

const summaries = upsertInto(
  'session_summaries',
  'id',
  'question, council_name, moderator, phase, status, label, seats, opened_at, has_work',
);
const standings = upsertInto(
  'session_standings',
  'id',
  'active_at, seated, owing, removed, signer_id, blockers, rule_blockers',
);
const spend = upsertInto('session_spend', 'session_id, month, model', 'calls, unpriced, cost');

/** The projections that every turn changes, as steps of a `WITH`, so that a turn is one round trip. */
export function runningProjections(state: SessionState, events: readonly StoredEvent[]) {
  const act = events.findLast((event) => !isCall(event));
  return Prisma.sql`
    summary AS (${summaries([summaryOf(state)])}),
    standing AS (${standings(act ? [standingOf(state, act.at)] : [])}),
    spend AS (${spend(events.some(isCall) ? spendOf(state) : [])})`;
}
