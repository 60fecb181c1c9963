import { fork } from 'node:child_process';
import { once } from 'node:events';
import { NODE_PROGRAM } from './bundle-node';

/** One app node, in a process of its own. A `Visitor` can be pointed at it. */
export class AppNode {
  /** Everything that it has logged, in all its lives. */
  output = '';
  /** Exits that nobody asked for. */
  crashes = 0;

  constructor(env, migrationsFolder) {
    Object.assign(this, { env, migrationsFolder });
  }

  async start() {
    const child = fork(NODE_PROGRAM, [this.migrationsFolder], {
      env: this.env,
      execArgv: [],
      silent: true,
    });
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => (this.output += text));
    }
    this.child = child;
    this.exit = once(child, 'close');
    child.once('exit', () => (this.crashes += child.killed ? 0 : 1));
    const [started] = await Promise.race([once(child, 'message'), this.exit]);
    if (!started?.port) throw new Error(`A node exited as it started:\n${this.output}`);
    this.running = started;
    return this;
  }

  async kill() {
    this.child?.kill('SIGKILL');
    await this.exit;
  }

  /** Gives its exit code. */
  async drain() {
    this.child.kill('SIGTERM');
    return (await this.exit)[0];
  }

  get address() {
    return `http://127.0.0.1:${this.running.port}`;
  }

  get isUp() {
    return this.running !== undefined && this.running.pid === this.child.pid && !this.child.killed;
  }
}
