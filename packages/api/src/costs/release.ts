import type { Services } from '../server/services';

/** After a change to its cap or prices, a workspace's rooms try the calls that were held. */
export async function releaseHeldCalls(
  { prisma, driver, logger }: Services,
  workspaceId: string,
): Promise<void> {
  const everHeld = await prisma.sessionSummary.findMany({
    where: {
      phase: { not: 'ended' },
      stream: { workspaceId, events: { some: { type: 'call.held' } } },
    },
    select: { id: true },
  });
  for (const { id } of everHeld) {
    // The change is saved by now, and one damaged log must not keep the other rooms waiting.
    await driver
      .release(id)
      .catch((err: unknown) => logger.error({ err }, 'A held call could not be tried again'));
  }
}
