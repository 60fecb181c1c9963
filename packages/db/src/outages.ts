import { setTimeout } from 'node:timers/promises';
import { DamagedLog, OverMonthlyCap, type Append, type Log } from '@council/engine';
import type { PrismaClient } from './generated/client';

const TRIES = 3;
const PROBE_MS = 250;
const OUTAGE_MS = 30_000;

/** Does work again once the database answers. It must be safe to repeat. */
export async function outlast<T>(prisma: PrismaClient, work: (again: boolean) => Promise<T>) {
  for (let tries = 1; ; tries++) {
    try {
      return await work(tries > 1);
    } catch (error) {
      const isFinal = error instanceof DamagedLog || error instanceof OverMonthlyCap;
      if (isFinal || tries === TRIES || !(await comesBack(prisma))) throw error;
    }
  }
}

async function comesBack(prisma: PrismaClient): Promise<boolean> {
  for (const until = Date.now() + OUTAGE_MS; Date.now() < until; await setTimeout(PROBE_MS)) {
    if (await prisma.$queryRaw`SELECT 1`.catch(() => false)) return true;
  }
  return false;
}

/** A log that waits out a restart of the database, so that no model's answer is lost to one. */
export function patientLog(prisma: PrismaClient, log: Log): Log {
  // A commit can succeed and its acknowledgement be lost with the connection.
  async function wasStored({ head }: Append): Promise<boolean> {
    const [last] = await log.read(head.stream, head.length - 1);
    return last?.hash === head.hash;
  }

  return {
    head: (stream) => outlast(prisma, () => log.head(stream)),
    read: (stream, after) => outlast(prisma, () => log.read(stream, after)),
    append: (append) =>
      outlast(prisma, async (again) => {
        const outcome = await log.append(append);
        return again && outcome === 'conflict' && (await wasStored(append)) ? 'stored' : outcome;
      }),
  };
}
