import type { Append } from '@council/engine';
import { Prisma } from './generated/client';
import { runningProjections } from './projections/running';

/**
 * The one statement that stores an append's events, its head and the running projections. Moving the
 * head only from where the writer saw it decides a race: the loser stores nothing, and gets no row.
 */
export function storing({ events, head, state }: Append, { unlessCapped = false } = {}) {
  return Prisma.sql`
    WITH session AS (
      UPDATE streams SET length = ${head.length}, head = ${JSON.stringify(head)}::jsonb
      WHERE id = ${head.stream} AND length = ${head.length - events.length}
        AND NOT (${unlessCapped} AND EXISTS (
          SELECT FROM monthly_caps WHERE workspace_id = streams.workspace_id))
      RETURNING id
    ), stored AS (
      INSERT INTO events (stream_id, seq, v, at, type, person_id, command_id, hash, data, parts)
      SELECT id, seq, v, at, type, by, command, decode(hash, 'hex'), data, parts
      FROM session, jsonb_to_recordset(${JSON.stringify(events)}::jsonb) AS event (
        seq int, v smallint, at timestamptz, type text, by text, command text, hash text,
        data jsonb, parts jsonb)
    ), ${runningProjections(state, events)}
    SELECT id FROM session`;
}
