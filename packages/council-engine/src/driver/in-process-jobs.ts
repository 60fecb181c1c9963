import type { Job, Jobs } from './ports';

export interface InProcessJobs extends Jobs {
  /** Adds a job, and resolves once it has ended, whoever started it. */
  run: (job: Job) => Promise<void>;
  /** Resolves once no job is running, those that others started on their way included. */
  idle: () => Promise<void>;
  /** The same, having dropped the delayed jobs for good. The log still holds their deadlines. */
  close: () => Promise<void>;
}

export const keyOfJob = ({ sessionId, turnId, holds }: Job) => `${sessionId}/${turnId}/${holds}`;

/** A job that throws is reported and dropped; waking its session brings it back. */
export function createInProcessJobs(onError: (error: unknown, job: Job) => void): InProcessJobs {
  const running = new Map<string, Promise<void>>();
  const waiting = new Map<string, ReturnType<typeof setTimeout>>();
  let work: ((job: Job) => Promise<void>) | undefined;
  let closed = false;

  function run(job: Job): Promise<void> {
    const key = keyOfJob(job);
    const done =
      running.get(key) ??
      Promise.resolve(job)
        .then(work)
        .then(undefined, (error: unknown) => onError(error, job))
        .then(() => void running.delete(key));
    running.set(key, done);
    return done;
  }

  async function idle(): Promise<void> {
    while (running.size > 0) await Promise.all(running.values());
  }

  return {
    run,
    add: (job) => void run(job),
    idle,
    process(worker) {
      work = worker;
    },
    addLater(job, delayMs) {
      if (closed) return;
      const key = keyOfJob(job);
      clearTimeout(waiting.get(key));
      const timer = setTimeout(() => {
        waiting.delete(key);
        void run(job);
      }, delayMs);
      waiting.set(key, timer);
    },
    async close() {
      closed = true;
      for (const timer of waiting.values()) clearTimeout(timer);
      await idle();
    },
  };
}
