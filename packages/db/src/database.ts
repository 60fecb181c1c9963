import { connect } from './connect';
import { anotherSecret } from './errors';
import { claimServer, type Claim } from './external';
import type { PrismaClient } from './prepared';
import { migrate } from './migrations';
import type { Place, Postgres } from './postgres';
import { catchUpProjections } from './projections/catch-up';
import { createUpkeep } from './upkeep';

export interface DatabaseOptions extends Place {
  /** On a server. An embedded database is always one process's alone. */
  claim?: Claim;
  secretFingerprint: string;
}

export interface Database {
  prisma: PrismaClient;
  /** What a server does for itself, the embedded database needs done: call this now and then. */
  keepUp: () => Promise<void>;
  close: () => Promise<void>;
}

export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const postgres = await startPostgres(options);
  const { pool, prisma, close } = connect(postgres);
  try {
    await migrate(pool, options.migrationsFolder);
    await requireSameSecret(prisma, options.secretFingerprint);
    await catchUpProjections(prisma);
  } catch (error) {
    await close();
    throw error;
  }
  return { prisma, keepUp: postgres.isEmbedded ? createUpkeep(pool) : async () => {}, close };
}

export async function startPostgres({
  url,
  claim = 'sole',
  dataFolder,
}: Place & { claim?: Claim }): Promise<Postgres> {
  if (url) return claimServer(url, claim);
  const { startEmbedded } = await import('./embedded');
  return startEmbedded(dataFolder);
}

async function requireSameSecret(prisma: PrismaClient, secretFingerprint: string): Promise<void> {
  // Prisma's upsert would read and then write, and two nodes may be starting at once.
  const data = { id: 1, secretFingerprint };
  await prisma.installation.createMany({ data, skipDuplicates: true });
  const installation = await prisma.installation.findUniqueOrThrow({ where: { id: 1 } });
  if (installation.secretFingerprint !== secretFingerprint) throw anotherSecret();
}
