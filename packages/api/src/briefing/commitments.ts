import type { PrismaClient } from '@council/db';
import { DAY_MS, dayOf } from '@council/engine';
import type { Reader } from './briefing';

const DAYS_AHEAD = 7;

/**
 * This person's actions and reviews that are due soon or overdue, earliest first. A guest has no
 * briefing to remind them, so their action is told to whoever signed the decision.
 */
export async function commitmentsDue(
  prisma: PrismaClient,
  { workspaceId, personId }: Reader,
  now: Date,
) {
  const horizon = dayOf(new Date(now.getTime() + DAYS_AHEAD * DAY_MS).toISOString());
  const commitments = await prisma.commitment.findMany({
    where: {
      due: { lte: horizon },
      stream: { workspaceId },
      OR: [{ personId }, { stream: { standing: { signerId: personId } } }],
    },
    include: {
      stream: {
        select: {
          summary: { select: { question: true } },
          guestPasses: { select: { person: { select: { id: true, name: true } } } },
        },
      },
    },
    orderBy: [{ due: 'asc' }, { sessionId: 'asc' }, { place: 'asc' }],
  });
  return commitments.flatMap(({ personId: ownerId, stream: { summary, guestPasses }, ...owed }) => {
    const isOwn = ownerId === personId;
    const guest = guestPasses.find(({ person }) => !isOwn && person.id === ownerId)?.person.name;
    return summary && (isOwn || guest) ? { ...owed, question: summary.question, guest } : [];
  });
}
