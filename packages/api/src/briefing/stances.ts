import type { PrismaClient } from '@council/db';
import { Stance } from '@council/engine';
import { z } from 'zod';
import { setsInForce } from '../rules/saved-sets';
import type { Reader } from './briefing';

const Latest = z.object({
  setId: z.string(),
  seatId: z.string(),
  sessionId: z.string(),
  question: z.string(),
  hasEnded: z.boolean(),
  stance: Stance.nullable(),
  finding: z.string(),
  checkedAt: z.date().transform((date) => date.toISOString()),
});

/** By rule set, what each seat last found in a session that this person may open. */
export async function latestStances(prisma: PrismaClient, { workspaceId, personId }: Reader) {
  const latest = z.array(Latest).parse(
    await prisma.$queryRaw`
      SELECT DISTINCT ON (set_id, seat_id)
        set_id AS "setId", seat_id AS "seatId", session_id AS "sessionId", question,
        phase = 'ended' AS "hasEnded", stance, finding, checked_at AS "checkedAt"
      FROM rule_stances
        JOIN streams ON streams.id = session_id
        JOIN session_summaries ON session_summaries.id = session_id
        JOIN session_standings ON session_standings.id = session_id
      WHERE streams.workspace_id = ${workspaceId} AND ${personId} <> ALL (removed)
      ORDER BY set_id, seat_id, checked_at DESC, session_id DESC`,
  );
  if (latest.length === 0) return [];

  return (await setsInForce(prisma, workspaceId)).flatMap((set) => {
    const seats = set.seats.flatMap(({ id, name, enabled }) => {
      const found = latest.find(({ setId, seatId }) => setId === set.id && seatId === id);
      return found && enabled ? { ...found, name } : [];
    });
    return seats.length > 0 ? { id: set.id, name: set.name, seats } : [];
  });
}
