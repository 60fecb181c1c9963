import { deleteSession, type Prisma } from '@council/db';
import { plural } from '@council/engine';
import { isScripted, teamOf } from '@council/sample';
import { Denial } from '../server/errors';
import type { Services } from '../server/services';
import { lockWorkspace } from '../workspaces/lock';

interface Removal {
  workspaceId: string;
  /** Otherwise a sample to which people have added is kept. */
  withOwnWork: boolean;
}

export async function removeSample(services: Services, removal: Removal): Promise<void> {
  const { prisma, closeRoom } = services;
  const { workspaceId } = removal;
  const sessionIds = await prisma.$transaction(async (tx) => {
    await lockWorkspace(tx, workspaceId);
    const ids = await requireRemovable(tx, removal);
    for (const id of ids) await deleteSession(tx, id);
    await tx.stream.deleteMany({ where: { workspaceId, kind: 'ledger' } });
    await tx.workspace.delete({ where: { id: workspaceId } });
    await tx.person.deleteMany({ where: { id: { in: teamOf(workspaceId).map(({ id }) => id) } } });
    return ids;
  });
  sessionIds.forEach(closeRoom);
}

/** Gives the ids of its sessions. */
async function requireRemovable(tx: Prisma.TransactionClient, removal: Removal) {
  const { workspaceId, withOwnWork } = removal;
  const { sample, streams, _count } = await tx.workspace.findUniqueOrThrow({
    where: { id: workspaceId },
    include: {
      streams: {
        where: { kind: 'session' },
        select: { id: true, summary: { select: { phase: true, question: true } } },
      },
      _count: { select: { councils: true, ruleSets: true, connections: true } },
    },
  });
  if (!sample) throw new Denial('not-allowed', 'Only a sample workspace can be removed.');

  const sitting = streams.find(({ summary }) => summary && summary.phase !== 'ended')?.summary;
  if (sitting) {
    throw new Denial('not-allowed', `Close this session first: “${sitting.question}”`);
  }

  const own = Object.entries({
    session: streams.filter(({ id }) => !isScripted(workspaceId, id)).length,
    'saved council': _count.councils,
    'rule set version': _count.ruleSets,
    'provider connection': _count.connections,
  }).flatMap(([what, count]) => (count > 0 ? plural(count, what) : []));
  if (own.length > 0 && !withOwnWork) {
    const listed = new Intl.ListFormat('en-GB').format(own);
    throw new Denial('holds-own-work', `Your own work here would go with it: ${listed}.`);
  }
  return streams.map(({ id }) => id);
}
