import type { PrismaClient, Role } from '@council/db';
import { hasJoined, isKnocking, REMOVED, type SessionState } from '@council/engine';
import { Scope } from '../api-tokens/scopes';
import { Denial } from '../server/errors';
import type { Services } from '../server/services';
import { findEntry, type Entry } from './entry';

/**
 * Who may reach what. Every route and socket event asks here, and pages are sent the answers.
 * What a person may then do in a session (moderate, answer, sign) is the engine's to decide.
 */

export type WorkspaceAbility = 'read' | 'convene' | 'manage';
export type SessionAbility = 'read' | 'act' | 'share' | 'redact';

export const WORKSPACE_ABILITIES: Record<Role, Record<WorkspaceAbility, boolean>> = {
  admin: { read: true, convene: true, manage: true },
  member: { read: true, convene: true, manage: false },
  viewer: { read: true, convene: false, manage: false },
};

export const SESSION_ABILITIES: Record<Role | 'guest', Record<SessionAbility, boolean>> = {
  admin: { read: true, act: true, share: true, redact: true },
  member: { read: true, act: true, share: true, redact: false },
  viewer: { read: true, act: false, share: false, redact: false },
  guest: { read: true, act: true, share: false, redact: false },
};

/** The scopes that a role can give to an API token, and that work for as long as its owner has it. */
export function scopesOf(role: Role): Scope[] {
  const { read, convene } = WORKSPACE_ABILITIES[role];
  const allowed: Record<Scope, boolean> = {
    read,
    convene,
    participate: SESSION_ABILITIES[role].act,
  };
  return Scope.options.filter((scope) => allowed[scope]);
}

export function requireScopesWithin(role: Role, scopes: readonly Scope[]): void {
  if (scopes.some((scope) => !scopesOf(role).includes(scope))) throw notAllowed(role);
}

/** A new workspace may use the operator's keys, so only those already trusted can make one. */
export const mayCreateWorkspace = (roles: readonly Role[]): boolean => roles.includes('admin');

export async function requireWorkspaceCreator(prisma: PrismaClient, personId: string) {
  const memberships = await prisma.membership.findMany({ where: { personId } });
  if (!mayCreateWorkspace(memberships.map(({ role }) => role))) {
    throw new Denial('not-allowed', 'Only an admin can create a workspace.');
  }
}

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

/** A token reaches one workspace, wherever else its owner is a member or a guest. */
export async function requireSessionIn(prisma: PrismaClient, workspaceId: string, id: string) {
  if ((await prisma.stream.count({ where: { id, workspaceId } })) === 0) throw notFound('session');
}

type Standing = 'admitted' | 'waiting' | 'turned-away' | 'removed';

/** What the moderator has made of an entry. Once a session has ended, its record is the workspace's. */
export function standingOf(session: SessionState, { person, needsAdmission }: Entry): Standing {
  if (session.removed.includes(person.id)) {
    return session.ending && !person.guest ? 'admitted' : 'removed';
  }
  if (!needsAdmission || hasJoined(session, person.id)) return 'admitted';
  return isKnocking(session, person.id) && !session.ending ? 'waiting' : 'turned-away';
}

const KEPT_OUT: Record<Exclude<Standing, 'admitted'>, string> = {
  waiting: 'The moderator has not admitted you yet.',
  'turned-away': 'The moderator did not admit you to this session.',
  removed: REMOVED,
};

/** As far as the door, which someone who waits or was put out may reach. */
export async function requireEntry(
  { prisma, driver }: Pick<Services, 'prisma' | 'driver'>,
  personId: string,
  sessionId: string,
) {
  const entry = await findEntry(prisma, personId, sessionId);
  if (!entry) throw notFound('session');
  const session = await driver.state(sessionId, entry.logLength);
  return { entry, session, standing: standingOf(session, entry) };
}

export async function authoriseInSession(
  services: Pick<Services, 'prisma' | 'driver'>,
  personId: string,
  sessionId: string,
  ability: SessionAbility,
) {
  const { entry, session, standing } = await requireEntry(services, personId, sessionId);
  if (standing !== 'admitted') throw new Denial('not-allowed', KEPT_OUT[standing]);

  const { person, role, workspaceId } = entry;
  const can = SESSION_ABILITIES[role];
  if (!can[ability]) throw notAllowed(role);
  return { person, workspaceId, can, session };
}

/** A guest link must not hand a removed member back their seat, or the floor, or the signature. */
export function requireNewcomer({ people }: SessionState, personId: string): void {
  if (people.some(({ id, guest }) => id === personId && !guest)) {
    throw new Denial('not-allowed', 'You were removed from the workspace that holds this session.');
  }
}
