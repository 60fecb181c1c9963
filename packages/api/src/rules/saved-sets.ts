import type { Prisma } from '@council/db';
import { RuleSet, ruleSetsIn, shippedSet } from '@council/engine';
import { Denial } from '../server/errors';

const setOf = ({ content }: { content: string }) => RuleSet.parse(JSON.parse(content));

/** The latest version of each: those that ship first, then the team's own. */
export async function setsInForce(
  prisma: Prisma.TransactionClient,
  workspaceId: string,
): Promise<RuleSet[]> {
  const rows = await prisma.ruleSetInForce.findMany({
    where: { workspaceId },
    select: { saved: { select: { content: true } } },
    orderBy: { setId: 'asc' },
  });
  return ruleSetsIn({ ruleSets: rows.map(({ saved }) => setOf(saved)) });
}

export interface SetKey {
  workspaceId: string;
  setId: string;
}

export async function setInForce(prisma: Prisma.TransactionClient, { workspaceId, setId }: SetKey) {
  const set = (await setsInForce(prisma, workspaceId)).find(({ id }) => id === setId);
  if (!set) throw new Denial('not-found', 'This rule set does not exist, or has been deleted.');
  return set;
}

export async function versionOf(prisma: Prisma.TransactionClient, key: SetKey, version: number) {
  const row = await prisma.ruleSetVersion.findFirst({ where: { ...key, version } });
  const set = row ? setOf(row) : shippedSet(key.setId);
  if (set?.version !== version) {
    throw new Denial('not-found', `This rule set has no version ${version}.`);
  }
  return set;
}

interface Version {
  version: number;
  changes: string[];
  /** Nobody saved the version that ships. */
  saved?: { by: string; at: string };
}

/** The latest first. */
export async function historyOf(prisma: Prisma.TransactionClient, key: SetKey): Promise<Version[]> {
  const rows = await prisma.ruleSetVersion.findMany({
    where: key,
    select: { version: true, changes: true, savedAt: true, author: { select: { name: true } } },
    orderBy: { version: 'desc' },
  });
  const versions = rows.map(({ version, changes, savedAt, author }) => ({
    version,
    changes,
    saved: { by: author.name, at: savedAt.toISOString() },
  }));
  const shipped = shippedSet(key.setId);
  return shipped && !rows.some(({ version }) => version === shipped.version)
    ? [...versions, { version: shipped.version, changes: [] }]
    : versions;
}
