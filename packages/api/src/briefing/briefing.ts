import type { PrismaClient } from '@council/db';
import { DAY_MS, PHASES } from '@council/engine';
import { z } from 'zod';

/** In days. */
const WINDOW = { live: 1, blocked: 14 };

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
        { signerId: personId, stream: { summary: { phase: 'signing' } } },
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
      stream: { select: { summary: { select: { question: true, phase: true, status: true } } } },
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
          signature: phase === 'signing' && signerId === personId,
          opening: owing.includes(personId),
          blocker: blockers.length > 0 || (ruleBlockers.length > 0 && !isSitting),
          live: true,
        };
        const need = NEEDS.find((one) => applies[one]);
        const { question, status } = summary;
        const isSigned = status === 'signed' || status === 'override';
        return need
          ? { id, need, question, phase, blockers, ruleBlockers, isSeated, isSigned }
          : [];
      },
    )
    .sort((a, b) => NEEDS.indexOf(a.need) - NEEDS.indexOf(b.need));
}
