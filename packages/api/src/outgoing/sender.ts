import { attemptNext, type Sending } from './attempt';
import { takeLeases } from './lease';
import { pruneDeliveries, queueDueReviews } from './queue';

/** How soon a retry, or a delivery that another node left, is noticed. */
const POLL_MS = 5_000;
const SWEEP_MS = 60_000;
/** At a shutdown. An attempt that is cut short is made again, so its receiver may get it twice. */
const GRACE_MS = 2_000;

export interface Sender {
  /** Sends what is due, without waiting for the next poll. */
  wake: () => void;
  stop: () => Promise<void>;
}

/** Works off the deliveries in the database. Every node runs one, and keeps nothing in memory. */
export function startSender(services: Sending): Sender {
  const { prisma, logger } = services;
  const running = new Set<Promise<void>>();
  const cutShort = new AbortController();
  let isStopping = false;

  function run(work: () => Promise<void>): void {
    const task = work()
      .catch((error: unknown) => logger.error({ err: error }, 'Deliveries could not be sent'))
      .finally(() => running.delete(task));
    running.add(task);
  }

  async function sendDue(): Promise<void> {
    if (isStopping) return;
    for (const lease of await takeLeases(prisma)) {
      run(() => attemptNext(services, lease, cutShort.signal).then(sendDue));
    }
  }

  async function sweep(): Promise<void> {
    await queueDueReviews(prisma);
    await pruneDeliveries(prisma);
    await sendDue();
  }

  run(sweep);
  const timers = [setInterval(run, POLL_MS, sendDue), setInterval(run, SWEEP_MS, sweep)];

  return {
    wake: () => run(sendDue),
    async stop() {
      isStopping = true;
      timers.forEach(clearInterval);
      const grace = setTimeout(() => cutShort.abort(), GRACE_MS);
      while (running.size > 0) await Promise.all(running);
      clearTimeout(grace);
    },
  };
}
