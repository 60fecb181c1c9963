import { fold } from '@council/engine';
import type { PrismaClient } from '../prepared';
import { createSessionLog } from '../session-log';
import { project } from './project';
import { runningProjections } from './running';

/**
 * Projects afresh every session that has no standing, as after an upgrade. A migration that adds
 * or changes a projection need only empty `session_standings`.
 */
export async function catchUpProjections(prisma: PrismaClient): Promise<void> {
  const log = createSessionLog(prisma);
  const behind = await prisma.stream.findMany({
    where: { kind: 'session', length: { gt: 0 }, standing: null },
    select: { id: true },
  });
  for (const { id } of behind) {
    const session = await log
      .read(id, 0)
      .then((events) => ({ events, state: fold(id, events) }))
      // A log that cannot be read says why when it is opened. It must not stop the server.
      .catch(() => undefined);
    if (!session) continue;
    await prisma.$transaction(async (tx) => {
      // Holds off another node that is starting too, and gives way to one that has added to the log.
      const { state, events } = session;
      const found = await tx.$executeRaw`
        WITH session AS (SELECT FROM streams WHERE id = ${id} AND length = ${state.seq} FOR NO KEY UPDATE),
        ${runningProjections(state, events)}
        SELECT FROM session`;
      if (found > 0) await project(tx, state, events);
    });
  }
}
