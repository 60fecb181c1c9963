import { fork } from 'node:child_process';
import { extname } from 'node:path';
import { plural, type Attachment } from '@council/engine/view';
import pLimit from 'p-limit';
import { Outcome, type Job } from './job';
import { FileRefusal, formatOf, requireWithinSize } from './rules';

const ALLOWANCE = { seconds: 30, memoryBytes: 512_000_000 };
const inTurn = pLimit(2);

// Beside this file both in the source, where it is TypeScript, and in a bundle.
const EXTENSION = extname(import.meta.url);
const WORKER = new URL(`worker${EXTENSION}`, import.meta.url);
const LOADER = EXTENSION === '.ts' ? ['--import', 'tsx'] : [];

const LIGHTEN = 'Attach only the part that matters, or paste its text into the brief.';

/** The text that models will get from a file. Throws a `FileRefusal` if it cannot be read. */
export async function readAttachment(
  name: string,
  bytes: Uint8Array,
  allowance: Partial<typeof ALLOWANCE> = {},
): Promise<Attachment> {
  const format = formatOf(name);
  requireWithinSize(name, bytes.length);
  const { seconds, memoryBytes } = { ...ALLOWANCE, ...allowance };
  const outcome = await inTurn(() => runWorker({ format, bytes, memoryBytes }, seconds));
  if ('id' in outcome) throw new FileRefusal(outcome.id, name, outcome.reason);
  return { name, text: outcome.text };
}

/**
 * The worker is a process. A thread's `resourceLimits` leave out buffers, which is where a
 * compressed bomb unpacks, and a thread that exhausts memory takes the server with it.
 */
function runWorker(job: Job, seconds: number): Promise<Outcome> {
  const worker = fork(WORKER, {
    execArgv: LOADER,
    // None of the server's keys.
    env: {} as NodeJS.ProcessEnv,
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let complaint = '';
  worker.stderr?.on('data', (chunk) => (complaint = `${complaint}${chunk}`.slice(-2_000)));

  let deadline: NodeJS.Timeout;
  return new Promise((resolve, reject) => {
    deadline = setTimeout(() => {
      const reason = `took longer to read than the limit of ${plural(seconds, 'second')}. ${LIGHTEN}`;
      resolve({ id: 'file-too-slow', reason });
    }, seconds * 1_000);
    worker.on('message', resolve).on('error', reject);
    worker.on('close', (_code, signal) => {
      // By its watchdog or the system, or by V8 when the heap is full.
      if (signal === 'SIGKILL' || signal === 'SIGABRT') {
        const reason = `needs more memory to read than the limit of ${job.memoryBytes / 1e6} MB. ${LIGHTEN}`;
        resolve({ id: 'file-oversized', reason });
      } else reject(new Error(`A document worker failed: ${complaint}`));
    });
    worker.send(job);
  })
    .then((outcome) => Outcome.parse(outcome))
    .finally(() => {
      clearTimeout(deadline);
      worker.kill('SIGKILL');
    });
}
