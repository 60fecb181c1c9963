import { openSession, Refusal, type CouncilFile, type Person } from '@council/engine';
import { WORKSPACE_ABILITIES } from '../access/policy';
import { newId, newToken } from '../access/tokens';
import { modelsOnHandIn } from '../models/tiers';
import type { Services } from '../server/services';

interface Convening {
  workspaceId: string;
  council: CouncilFile;
  moderatorId: string;
  deciderId?: string;
  /** The AI seats run it alone, at once, and it ends with a conclusion that is not signed. */
  unattended?: boolean;
}

/** Opens a session, and gives its id. */
export async function convene(services: Services, convening: Convening): Promise<string> {
  const { prisma, driver } = services;
  const { workspaceId, council, moderatorId, deciderId = moderatorId } = convening;

  async function member(personId: string, field: string): Promise<Person> {
    const found = await prisma.membership.findUnique({
      where: { workspaceId_personId: { workspaceId, personId } },
      include: { person: true },
    });
    if (!found || !WORKSPACE_ABILITIES[found.role].convene) {
      throw Refusal.badInput({ field, message: 'must be an admin or a member of this workspace' });
    }
    return { id: personId, name: found.person.name, guest: false };
  }

  const people = convening.unattended
    ? undefined
    : {
        moderator: await member(moderatorId, 'moderatorId'),
        decider: await member(deciderId, 'deciderId'),
      };
  const id = newId();
  const opening = { council, people, ...(await modelsOnHandIn(services, workspaceId, council)) };
  // Tried first, so that a council that is refused leaves no empty log behind.
  openSession(opening);
  await prisma.stream.create({
    data: { id, workspaceId, guestLink: { create: { token: newToken() } } },
  });
  await driver.open(id, opening);
  return id;
}
