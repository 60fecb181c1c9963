import type { PrismaClient } from '@council/db';
import { DAY_MS, dayOf, PHASES } from '@council/engine';
import { z } from 'zod';

/** In days. */
const WINDOW = { live: 1, blocked: 14, dueAhead: 7 };

/** From the most pressing. A session is listed once, for the first that applies. */
const NEEDS = ['signature', 'opening', 'blocker', 'live'] as const;

export interface Reader {
  workspaceId: string;
  personId: string;
}

const shifted = (now: Date, days: number) => new Date(now.getTime() + days * DAY_MS);

/** The sessions that wait for this person, are blocked or are under way. */
export async function sessionsNeeding(
  prisma: PrismaClient,
  { workspaceId, personId }: Reader,
  now: Date,
) {
  const liveSince = shifted(now, -WINDOW.live);
  const isBlocked = {
    OR: [{ blockers: { isEmpty: false } }, { ruleBlockers: { isEmpty: false } }],
  };
  const standings = await prisma.sessionStanding.findMany({
    where: {
      stream: { workspaceId },
      NOT: { removed: { has: personId } },
      OR: [
        { signerId: personId },
        { owing: { has: personId } },
        { ...isBlocked, stream: { summary: { phase: 'signing' } } },
        { ...isBlocked, activeAt: { gte: shifted(now, -WINDOW.blocked) } },
        {
          stream: { summary: { phase: { notIn: ['lobby', 'ended'] } } },
          activeAt: { gte: liveSince },
        },
      ],
    },
    include: {
      stream: { select: { summary: { select: { question: true, phase: true, outcome: true } } } },
    },
    orderBy: [{ activeAt: 'desc' }, { id: 'desc' }],
  });

  return standings
    .flatMap(
      ({ id, signerId, owing, seated, activeAt, blockers, ruleBlockers, stream: { summary } }) => {
        if (!summary) return [];
        const phase = z.enum(PHASES).parse(summary.phase);
        const isSeated = seated.includes(personId);
        // A rule's blocker stands all through a meeting, and must not hide the way back to one's seat.
        const isSitting =
          isSeated && phase !== 'lobby' && phase !== 'ended' && activeAt >= liveSince;
        const applies = {
          signature: signerId === personId,
          opening: owing.includes(personId),
          blocker: blockers.length > 0 || (ruleBlockers.length > 0 && !isSitting),
          live: true,
        };
        const need = NEEDS.find((one) => applies[one]);
        const { question, outcome } = summary;
        const isSigned = outcome === 'signed' || outcome === 'override';
        return need
          ? { id, need, question, phase, blockers, ruleBlockers, isSeated, isSigned }
          : [];
      },
    )
    .sort((a, b) => NEEDS.indexOf(a.need) - NEEDS.indexOf(b.need));
}

/** This person's actions and reviews that are due soon or overdue, earliest first. */
export async function commitmentsDue(
  prisma: PrismaClient,
  { workspaceId, personId }: Reader,
  now: Date,
) {
  const horizon = dayOf(shifted(now, WINDOW.dueAhead).toISOString());
  const commitments = await prisma.commitment.findMany({
    where: { personId, due: { lte: horizon }, stream: { workspaceId } },
    include: { stream: { select: { summary: { select: { question: true } } } } },
    orderBy: [{ due: 'asc' }, { sessionId: 'asc' }, { place: 'asc' }],
  });
  return commitments.flatMap(({ sessionId, place, due, action, stream: { summary } }) =>
    summary ? { sessionId, place, due, action, question: summary.question } : [],
  );
}

/** The sessions in which this person holds a seat as a guest, newest first. */
export function guestSeats(prisma: PrismaClient, personId: string) {
  return prisma.sessionSummary.findMany({
    where: {
      stream: {
        guestPasses: { some: { personId } },
        standing: { seated: { has: personId } },
      },
    },
    select: { id: true, question: true, outcome: true, label: true },
    orderBy: { openedAt: 'desc' },
  });
}
