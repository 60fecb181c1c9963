import { setImmediate } from 'node:timers/promises';
import { statements, type SessionState } from '@council/engine';
import type { PrismaClient } from '../generated/client';
import { saidIn, type Passage } from '../library/passages';
import { addPassages } from './search-index';

/** The sessions in which something may have been said that a search would not find yet. */
export async function unindexedSessions(prisma: PrismaClient, workspaceId: string) {
  const where = { workspaceId, unindexedFrom: { not: null } };
  return (await prisma.stream.findMany({ where, select: { id: true } })).map(({ id }) => id);
}

/**
 * Makes all that was said up to this state searchable. It costs more than storing a turn, so no room
 * waits for it. Any number of nodes may do it at once, and a state from before a redaction adds nothing.
 */
export async function indexSpeech(prisma: PrismaClient, state: SessionState): Promise<void> {
  const { id, seq } = state;
  for (;;) {
    const stream = await prisma.stream.findUnique({
      where: { id },
      select: { unindexedFrom: true },
    });
    const from = stream?.unindexedFrom ?? Infinity;
    if (from > seq) return;

    const passages: Passage[] = [];
    for (const said of statements(state).filter(({ heardAt = 0 }) => heardAt >= from)) {
      passages.push(...saidIn(said));
      await setImmediate();
    }
    const isDone = await prisma.$transaction(async (tx) => {
      const moved = await tx.$executeRaw`
        UPDATE streams SET unindexed_from = nullif(${seq}::int, length) + 1
        WHERE id = ${id} AND unindexed_from = ${from}`;
      if (moved > 0) await addPassages(tx, id, passages);
      return moved > 0;
    });
    if (isDone) return;
  }
}
