import { DAY_MS, dayOf, personName } from '@council/engine';
import type { Services } from '../server/services';
import type { Reader } from './briefing';

const DAYS_AHEAD = 7;

/**
 * This person's actions and reviews that are due soon or overdue, earliest first. A guest has no
 * briefing to remind them, so their action is told to whoever signed the decision.
 */
export async function commitmentsDue(
  { prisma, driver }: Pick<Services, 'prisma' | 'driver'>,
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
          guestPasses: { select: { personId: true } },
        },
      },
    },
    orderBy: [{ due: 'asc' }, { sessionId: 'asc' }, { place: 'asc' }],
  });

  const due = [];
  for (const { personId: ownerId, stream, ...owed } of commitments) {
    const isOwn = ownerId === personId;
    const isGuests = !isOwn && stream.guestPasses.some((pass) => pass.personId === ownerId);
    if (!stream.summary || !(isOwn || isGuests)) continue;
    // As the session has it, where it may have been erased.
    const guest = isGuests ? personName(await driver.state(owed.sessionId), ownerId) : undefined;
    due.push({ ...owed, question: stream.summary.question, guest });
  }
  return due;
}
