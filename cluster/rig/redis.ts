import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { createInterface } from 'node:readline';
import { Redis } from 'ioredis';

/** A Redis server that keeps nothing on disk, and comes back on the same port. */
export class RedisServer {
  async start() {
    this.port ??= await freePort();
    this.url = `redis://127.0.0.1:${this.port}`;
    const flags = ['--bind', '127.0.0.1', '--port', this.port, '--save', '', '--dir', tmpdir()];
    this.child = spawn('redis-server', flags);
    this.exit = once(this.child, 'exit');
    const lines = [];
    for await (const line of createInterface(this.child.stdout)) {
      if (line.includes('Ready to accept connections')) return this;
      lines.push(line);
    }
    throw new Error(`Redis did not start:\n${lines.join('\n')}`);
  }

  async kill() {
    this.child.kill('SIGKILL');
    await this.exit;
  }

  async send(...command) {
    const client = new Redis(this.url);
    return client.call(...command).finally(() => client.disconnect());
  }
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
