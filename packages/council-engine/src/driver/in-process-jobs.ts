import type { Job, Jobs } from './ports';

export interface InProcessJobs extends Jobs {
  /** Resolves once no job is running, those that others started on their way included. */
  idle: () => Promise<void>;
}

/** A job that throws is reported and dropped; waking its session brings it back. */
export function createInProcessJobs(onError: (error: unknown, job: Job) => void): InProcessJobs {
  const running = new Map<string, Promise<void>>();
  let work: ((job: Job) => Promise<void>) | undefined;

  return {
    process(worker) {
      work = worker;
    },
    add(job) {
      const key = `${job.sessionId}/${job.turnId}`;
      if (running.has(key)) return;
      const done = Promise.resolve(job)
        .then(work)
        .then(undefined, (error: unknown) => onError(error, job))
        .then(() => void running.delete(key));
      running.set(key, done);
    },
    async idle() {
      while (running.size > 0) await Promise.all(running.values());
    },
  };
}
