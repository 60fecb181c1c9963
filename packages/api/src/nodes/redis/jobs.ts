import { setTimeout } from 'node:timers/promises';
import { createInProcessJobs, keyOfJob, type Job } from '@council/engine';
import { Queue, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { z } from 'zod';
import type { ClusterOptions, NodeJobs } from '../cluster';
import { isUp } from './connection';

const QUEUE = 'turns';

const QueuedJob = z.object({ sessionId: z.string(), turnId: z.string(), holds: z.int() });

const WORKER = {
  // A dead node's job is taken over once its lock has run out and the next check finds that.
  lockDuration: 4_000,
  stalledInterval: 1_000,
  // The log counts a turn's crashes, and fails it.
  maxStalledCount: 1_000,
  // Jobs spend their time waiting for models. The limit that matters is the provider's.
  concurrency: 10_000,
  runRetryDelay: 250,
  autorun: false,
};

interface Options extends Pick<ClusterOptions, 'onJobError'> {
  redis: Redis;
  patient: Redis;
  prefix: string;
}

/** BullMQ gives each turn to one node, whose own jobs then run it. */
export function createRedisJobs({ redis, patient, prefix, onJobError }: Options): NodeJobs {
  const here = createInProcessJobs(onJobError);
  const queue = new Queue<Job>(QUEUE, {
    connection: redis,
    prefix,
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    streams: { events: { maxLen: 100 } },
  });
  const worker = new Worker(QUEUE, ({ data }) => here.run(QueuedJob.parse(data)), {
    ...WORKER,
    connection: patient,
    prefix,
  });
  // These are lost connections and lost locks. The sweep that follows either brings back the jobs.
  const leaveToSweep = () => {};
  queue.on('error', leaveToSweep);
  worker.on('error', leaveToSweep);

  return {
    process(work) {
      here.process(work);
      worker.run().catch(leaveToSweep);
    },
    add(job) {
      // BullMQ takes no colon in an id.
      queue.add('turn', job, { jobId: encodeURIComponent(keyOfJob(job)) }).catch(leaveToSweep);
    },
    // A deadline only wakes its session, which any number of nodes may do.
    addLater: here.addLater,
    async drain(graceMs) {
      await worker.pause(true);
      await Promise.race([here.idle(), setTimeout(graceMs, undefined, { ref: false })]);
    },
    async close() {
      await here.close();
      await worker.close(!isUp(redis));
      await queue.close();
    },
  };
}
