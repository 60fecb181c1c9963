import type { PrismaClient } from '@council/db';
import { newId } from '../access/tokens';
import { Denial } from '../server/errors';
import type { Services } from '../server/services';

export async function findGuestLink(prisma: PrismaClient, token: string) {
  const link = await prisma.guestLink.findUnique({
    where: { token },
    include: { stream: { select: { summary: true } } },
  });
  const summary = link?.stream.summary;
  if (!summary)
    throw new Denial('link-expired', 'This link leads to no session. Check that it is whole.');
  return summary;
}

/** A link admits nobody once its session has ended, or an old message would open the record. */
export function requireStillOpen({ phase }: { phase: string }): void {
  if (phase === 'ended') {
    throw new Denial('link-expired', 'This session has ended. Ask its moderator for the record.');
  }
}

/** Stores a guest, who from then on is a person like any other, and gives their id. */
export async function admitNewGuest(
  { prisma, limits }: Services,
  address: string,
  { token, name }: { token: string; name: string },
): Promise<string> {
  await limits.spend('link', address);
  const session = await findGuestLink(prisma, token);
  requireStillOpen(session);
  await limits.refund('link', address);

  await limits.spend('newGuest', address);
  const guest = await prisma.person.create({
    data: { id: newId(), name, guestPasses: { create: { sessionId: session.id } } },
  });
  return guest.id;
}
