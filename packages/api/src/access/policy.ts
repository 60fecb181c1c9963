import type { PrismaClient, Role } from '@council/db';
import type { Person, SessionState } from '@council/engine';
import { Denial } from '../server/errors';

/**
 * Who may reach what. Every route and socket event asks here, and pages are sent the answers.
 * What a person may then do in a session (moderate, answer, sign) is the engine's to decide.
 */

export type WorkspaceAbility = 'read' | 'convene' | 'manage';
export type SessionAbility = 'read' | 'act' | 'share';

export const WORKSPACE_ABILITIES: Record<Role, Record<WorkspaceAbility, boolean>> = {
  admin: { read: true, convene: true, manage: true },
  member: { read: true, convene: true, manage: false },
  viewer: { read: true, convene: false, manage: false },
};

const SESSION_ABILITIES: Record<Role | 'guest', Record<SessionAbility, boolean>> = {
  admin: { read: true, act: true, share: true },
  member: { read: true, act: true, share: true },
  viewer: { read: true, act: false, share: false },
  guest: { read: true, act: true, share: false },
};

/** A new workspace may use the operator's keys, so only those already trusted can make one. */
export const mayCreateWorkspace = (roles: readonly Role[]): boolean => roles.includes('admin');

export function requireSignedIn(personId: string | undefined): string {
  if (personId === undefined) throw new Denial('signed-out', 'Sign in to go on.');
  return personId;
}

/** The same words whether the thing is missing or someone else's, so that ids cannot be probed. */
const notFound = (what: string) =>
  new Denial('not-found', `This ${what} does not exist, or you do not have access to it.`);

const notAllowed = (role: string) => new Denial('not-allowed', `A ${role} cannot do that.`);

export async function authoriseInWorkspace(
  prisma: PrismaClient,
  personId: string,
  workspaceId: string,
  ability: WorkspaceAbility,
): Promise<void> {
  const membership = await prisma.membership.findUnique({
    where: { workspaceId_personId: { workspaceId, personId } },
  });
  if (!membership) throw notFound('workspace');
  if (!WORKSPACE_ABILITIES[membership.role][ability]) throw notAllowed(membership.role);
}

interface SessionAccess {
  person: Person;
  /** Not told to a guest. */
  workspaceId?: string;
  can: Record<SessionAbility, boolean>;
}

export async function findSessionAccess(
  prisma: PrismaClient,
  personId: string,
  sessionId: string,
): Promise<(SessionAccess & { role: Role | 'guest' }) | undefined> {
  const membership = await prisma.membership.findFirst({
    where: { personId, workspace: { streams: { some: { id: sessionId } } } },
    include: { person: true },
  });
  const entry =
    membership ??
    (await prisma.guestPass.findUnique({
      where: { sessionId_personId: { sessionId, personId } },
      include: { person: true },
    }));
  if (!entry) return undefined;

  const role = membership?.role ?? 'guest';
  const person = { id: personId, name: entry.person.name, guest: !membership };
  return { person, role, workspaceId: membership?.workspaceId, can: SESSION_ABILITIES[role] };
}

export async function authoriseInSession(
  prisma: PrismaClient,
  personId: string,
  sessionId: string,
  ability: SessionAbility,
): Promise<SessionAccess> {
  const access = await findSessionAccess(prisma, personId, sessionId);
  if (!access) throw notFound('session');
  if (!access.can[ability]) throw notAllowed(access.role);
  return access;
}

/** A guest link must not hand a removed member back their seat, or the floor, or the signature. */
export function requireNewcomer({ people }: SessionState, personId: string): void {
  if (people.some(({ id, guest }) => id === personId && !guest)) {
    throw new Denial('not-allowed', 'You were removed from the workspace that holds this session.');
  }
}
