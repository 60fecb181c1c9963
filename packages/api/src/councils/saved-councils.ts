import { isDuplicate, type Prisma, type PrismaClient } from '@council/db';
import { clip, Council, LIMITS, Refusal } from '@council/engine';
import { newId } from '../access/tokens';
import { Denial } from '../server/errors';

const MAX_COUNCILS = 100;

export const keyOf = (name: string) => name.normalize().toLowerCase();
const columnsOf = (council: Council) => ({ council, nameKey: keyOf(council.name) });

function refuseTakenName(error: unknown): never {
  if (!isDuplicate(error)) throw error;
  throw Refusal.badInput({ field: 'council.name', message: 'is taken by another council' });
}

/** In the order of their names. */
export async function listCouncils(prisma: Prisma.TransactionClient, workspaceId: string) {
  const rows = await prisma.savedCouncil.findMany({
    where: { workspaceId },
    orderBy: { nameKey: 'asc' },
  });
  return rows.map(({ id, revision, council }) => ({
    id,
    revision,
    council: Council.parse(council),
  }));
}

export async function createCouncil(prisma: PrismaClient, workspaceId: string, council: Council) {
  if ((await prisma.savedCouncil.count({ where: { workspaceId } })) >= MAX_COUNCILS) {
    const message = `The limit is ${MAX_COUNCILS} councils in a workspace. Delete one first.`;
    throw new Refusal('limit-reached', message);
  }
  const id = newId();
  await prisma.savedCouncil
    .create({ data: { id, workspaceId, ...columnsOf(council) } })
    .catch(refuseTakenName);
  return { id, council };
}

export async function updateCouncil(
  prisma: PrismaClient,
  where: { workspaceId: string; id: string; revision: number },
  council: Council,
): Promise<void> {
  const { count } = await prisma.savedCouncil
    .updateMany({ where, data: { ...columnsOf(council), revision: { increment: 1 } } })
    .catch(refuseTakenName);
  if (count === 0) {
    throw new Denial('council-changed', 'This council was changed or deleted after you opened it.');
  }
}

/** The name itself if no council has it, or else "Name 2", "Name 3" and so on. */
export async function freeName(prisma: PrismaClient, workspaceId: string, name: string) {
  const rows = await prisma.savedCouncil.findMany({
    where: { workspaceId },
    select: { nameKey: true },
  });
  const taken = new Set(rows.map(({ nameKey }) => nameKey));
  for (let count = 1; ; count++) {
    const suffix = count === 1 ? '' : ` ${count}`;
    const candidate = clip(name, LIMITS.name - suffix.length) + suffix;
    if (!taken.has(keyOf(candidate))) return candidate;
  }
}
