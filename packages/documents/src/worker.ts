import { Worker } from 'node:worker_threads';
import { extractText } from './extract-text';
import { Job, type Outcome } from './job';
import { Unreadable } from './unreadable';

/** A thread of its own, since a parser may never yield. It also ends a worker whose server has gone. */
const WATCHDOG = `
  const { memoryBytes, server } = require('node:worker_threads').workerData;
  setInterval(() => {
    if (process.memoryUsage.rss() > memoryBytes || process.ppid !== server) {
      process.kill(process.pid, 'SIGKILL');
    }
  }, 20);
`;

async function work({ format, bytes, memoryBytes }: Job): Promise<Outcome> {
  const workerData = { memoryBytes, server: process.ppid };
  new Worker(WATCHDOG, { eval: true, execArgv: [], workerData }).unref();
  try {
    return { text: await extractText(format, bytes) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { id: error.id, reason: error.message };
  }
}

process.once('message', (job) => {
  void work(Job.parse(job)).then((outcome) => process.send?.(outcome));
});
