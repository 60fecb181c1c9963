import { openSession, reconvenedAs, Refusal, type CouncilFile, type Person } from '@council/engine';
import { WORKSPACE_ABILITIES } from '../access/policy';
import { newId, newToken } from '../access/tokens';
import { supplyIn } from '../councils/supply';
import { requireReconvenable } from '../follow-up/reconvening';
import type { Services } from '../server/services';

interface Convening {
  workspaceId: string;
  council: CouncilFile;
  /** Without one, the AI seats run it alone, at once, and its conclusion is not signed. */
  moderatorId?: string;
  deciderId?: string;
  /** The decision that it reconvenes, and the member who does so. */
  supersedes?: { id: string; by: string };
  /** Chooses its id, once nothing is left to refuse. A session that has that id already is left as it is. */
  claimId?: () => Promise<string>;
}

/** Opens a session, and gives its id. */
export async function convene(services: Services, convening: Convening): Promise<string> {
  const { prisma, driver } = services;
  const { workspaceId, council, moderatorId, deciderId, supersedes, claimId } = convening;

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

  const people =
    moderatorId === undefined
      ? undefined
      : {
          moderator: await member(moderatorId, 'moderatorId'),
          decider: await member(deciderId ?? moderatorId, 'deciderId'),
        };
  const earlier = supersedes && {
    id: (await requireReconvenable(services, workspaceId, supersedes.id)).id,
    by: await member(supersedes.by, 'supersedes'),
  };
  const supply = await supplyIn(services, workspaceId, council);
  // Ahead of any row, so that a council that is refused leaves no empty log behind.
  const beginning = openSession({ council, people, supersedes: earlier?.id, ...supply });
  const id = claimId ? await claimId() : newId();
  await prisma.$transaction([
    prisma.stream.createMany({ data: { id, workspaceId }, skipDuplicates: true }),
    prisma.guestLink.createMany({
      data: { sessionId: id, token: newToken() },
      skipDuplicates: true,
    }),
  ]);
  await driver.open(id, beginning);
  if (earlier) await driver.amend(earlier.id, earlier.by, reconvenedAs(id));
  return id;
}
