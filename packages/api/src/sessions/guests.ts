import type { Person, SessionState } from '@council/engine';
import { newId } from '../access/tokens';
import { Denial } from '../server/errors';
import type { Services } from '../server/services';

export async function followGuestLink({ prisma, driver }: Services, token: string) {
  const link = await prisma.guestLink.findUnique({ where: { token } });
  if (link) return driver.state(link.sessionId);
  throw new Denial(
    'link-expired',
    'This link leads to no session. Check that it is whole, or ask whether it has been replaced.',
  );
}

/** A link admits nobody once its session has ended, or an old message would open the record. */
export function requireStillOpen({ phase }: SessionState): void {
  if (phase === 'ended') {
    throw new Denial(
      'link-expired',
      'This session has ended. If you took part, its record opens by your personal link, or in the browser that you joined in. Otherwise ask its moderator for a copy.',
    );
  }
}

/** After the start a newcomer knocks, and their pass opens nothing until the moderator admits them. */
export async function arrive(
  { driver }: Services,
  { id: sessionId, phase }: SessionState,
  guest: Person,
  wantsSeat: boolean,
): Promise<{ sessionId: string; needsAdmission: boolean }> {
  const needsAdmission = phase !== 'lobby';
  if (needsAdmission) {
    await driver.execute(sessionId, `knock-${guest.id}`, guest, {
      type: 'person.knock',
      wantsSeat,
    });
  }
  return { sessionId, needsAdmission };
}

/** Stores a guest, who from then on is a person like any other, and gives their id. */
export async function admitNewGuest(
  services: Services,
  address: string,
  { token, name, wantsSeat }: { token: string; name: string; wantsSeat: boolean },
): Promise<string> {
  const { prisma, limits } = services;
  await limits.spend('link', address);
  const session = await followGuestLink(services, token);
  requireStillOpen(session);
  await limits.refund('link', address);

  await limits.spend('newGuest', address);
  const id = newId();
  const pass = await arrive(services, session, { id, name, guest: true }, wantsSeat);
  await prisma.person.create({ data: { id, name, guestPasses: { create: pass } } });
  return id;
}
