import { startChore, type Chore } from '../server/chore';
import type { Services } from '../server/services';

const SWEEP_MS = 30_000;

/** Takes up the turns that a crash, a failed job or a lost message left open. */
export function startSweeping({ prisma, driver, peers, logger }: Services): Chore {
  const report = (error: unknown) =>
    logger.error({ err: error }, 'Open turns could not be taken up');

  async function sweep(): Promise<void> {
    const unfinished = await prisma.sessionSummary.findMany({
      where: { hasWork: true },
      select: { id: true },
    });
    const sessions = new Set([...driver.busyIn, ...unfinished.map(({ id }) => id)]);
    for (const id of sessions) await driver.wake(id).catch(report);
  }

  const sweeping = startChore(SWEEP_MS, sweep, report);
  sweeping.ask();
  peers.onLoss(sweeping.ask);
  return sweeping;
}
