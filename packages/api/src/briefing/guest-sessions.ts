import type { PrismaClient } from '@council/db';

/** The sessions in which a guest holds a seat or owes an action, newest first. */
export async function guestSessions(prisma: PrismaClient, personId: string) {
  const owed = { personId, action: { not: null } };
  const sessions = await prisma.sessionSummary.findMany({
    where: {
      stream: {
        guestPasses: { some: { personId } },
        OR: [{ standing: { seated: { has: personId } } }, { commitments: { some: owed } }],
      },
    },
    include: {
      stream: {
        select: { commitments: { where: owed, orderBy: [{ due: 'asc' }, { place: 'asc' }] } },
      },
    },
    orderBy: { openedAt: 'desc' },
  });
  return sessions.map(({ id, question, status, label, stream: { commitments } }) => {
    return { id, question, status, label, actions: commitments };
  });
}
