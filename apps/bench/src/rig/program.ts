import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { z } from 'zod';

const Usage = z.object({ cpuMs: z.number(), heldMb: z.number(), residentMb: z.number() });
export type Usage = z.infer<typeof Usage>;

export type Program = Awaited<ReturnType<typeof startProgram>>;

/** A server in a process of its own, so that what it uses is not mixed up with its clients' share. */
export async function startProgram(besideTheBundle: string, env: Record<string, string>) {
  const child = fork(new URL(besideTheBundle, import.meta.url), [], {
    env: { ...env, NODE_ENV: 'production' },
    execArgv: ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');

  async function ask(question: 'cpu' | 'memory'): Promise<Usage> {
    child.send(question);
    return Usage.parse((await once(child, 'message'))[0]);
  }

  async function kill(): Promise<void> {
    child.kill('SIGKILL');
    await exited;
  }

  for await (const line of child.stdout ? createInterface(child.stdout) : []) {
    const url = /running at (\S+)/.exec(line)?.[1];
    if (!url) continue;
    return {
      url,
      cpuMs: async () => (await ask('cpu')).cpuMs,
      /** After a full collection. */
      memory: () => ask('memory'),
      kill,
      [Symbol.asyncDispose]: kill,
    };
  }
  throw new Error(`${besideTheBundle} ended as it started.`);
}
