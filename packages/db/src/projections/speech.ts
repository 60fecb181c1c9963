import { setImmediate } from 'node:timers/promises';
import type { SessionState } from '@council/engine';
import { z } from 'zod';
import type { PrismaClient } from '../generated/client';
import { heardIn, saidIn, type Passage } from '../library/passages';
import { addPassages } from './search-index';

const Ids = z.array(z.object({ id: z.string() }));

/** The sessions in which something may have been said that a search would not find yet. */
export async function unindexedSessions(prisma: PrismaClient, workspaceId: string) {
  const rows = await prisma.$queryRaw`
    SELECT id FROM streams JOIN session_facets USING (id)
    WHERE workspace_id = ${workspaceId} AND indexed < length`;
  return Ids.parse(rows).map(({ id }) => id);
}

/**
 * Makes all that was said up to this state searchable. It costs more than storing a turn, so no room
 * waits for it. Any number of nodes may do it at once, and a state from before a redaction adds nothing.
 */
export async function indexSpeech(prisma: PrismaClient, state: SessionState): Promise<void> {
  const { id, seq } = state;
  for (let isDone = false; !isDone;) {
    const facets = await prisma.sessionFacets.findUnique({
      where: { id },
      select: { indexed: true },
    });
    if (!facets || facets.indexed >= seq) return;

    const passages: Passage[] = [];
    for (const said of heardIn(state).filter(({ heardAt = 0 }) => heardAt > facets.indexed)) {
      passages.push(...saidIn(said));
      await setImmediate();
    }
    isDone = await prisma.$transaction(async (tx) => {
      // The stream is held first, as a deletion holds it, or the two could wait for each other.
      const moved = await tx.$executeRaw`
        UPDATE session_facets SET indexed = ${seq}
        WHERE id = (SELECT id FROM streams WHERE id = ${id} FOR KEY SHARE)
          AND indexed = ${facets.indexed}`;
      if (moved > 0) await addPassages(tx, id, passages);
      return moved > 0;
    });
  }
}
