import type { Services } from '../server/services';

const SWEEP_MS = 30_000;

/** Takes up, now and from time to time, the turns that a crash or a failed job left open. */
export function startSweeping({ prisma, driver, logger }: Services): { stop: () => Promise<void> } {
  const report = (error: unknown) =>
    logger.error({ err: error }, 'Open turns could not be taken up');

  async function sweep(): Promise<void> {
    const unfinished = await prisma.sessionSummary.findMany({
      where: { hasWork: true },
      select: { id: true },
    });
    for (const { id } of unfinished) await driver.wake(id).catch(report);
  }

  let sweeping = sweep().catch(report);
  const timer = setInterval(() => {
    sweeping = sweeping.then(sweep).catch(report);
  }, SWEEP_MS);

  return {
    stop() {
      clearInterval(timer);
      return sweeping;
    },
  };
}
