import { storeSession } from '@council/db';
import { formatCount, type Signer } from '@council/engine';
import { historyOf, teamOf } from '@council/sample';
import type { Installation } from '../rig/installation';

/** The ids' prefix. One history serves every installation, whatever its workspace's id. */
const TEAM = 'bench';
const REPORT_EVERY = 500;

export interface Load {
  installation: Installation;
  sessions: number;
}

/** Holds each session once, on the real engine, and stores its log wherever there is still room. */
export async function load(loads: readonly Load[], signer: Signer): Promise<void> {
  const stores = await Promise.all(
    loads.map(async (one) => ({ ...one, ...(await one.installation.open()) })),
  );
  try {
    const data = teamOf(TEAM).map(({ id, name }) => ({ id, name }));
    for (const { prisma } of stores) await prisma.person.createMany({ data });

    const most = Math.max(...loads.map(({ sessions }) => sessions));
    let stored = 0;
    for await (const held of historyOf({
      workspaceId: TEAM,
      signer,
      sessions: most,
      today: new Date(),
    })) {
      const wanting = stores.filter(({ sessions }) => stored < sessions);
      await Promise.all(
        wanting.map(({ prisma, installation }) =>
          prisma.$transaction((tx) => storeSession(tx, installation.workspaceId, held)),
        ),
      );
      if (++stored % REPORT_EVERY === 0) {
        console.error(`Loaded ${formatCount(stored)} of ${formatCount(most)} sessions.`);
      }
    }

    // What autovacuum, or the embedded store's upkeep, would long have done to a history that took years to grow.
    for (const { prisma } of stores) await prisma.$executeRaw`VACUUM ANALYZE`;
  } finally {
    for (const { close } of stores) await close();
  }
}
