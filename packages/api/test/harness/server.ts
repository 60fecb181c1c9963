import { fork } from 'node:child_process';
import { once } from 'node:events';
import { openDatabase } from '@council/db';
import { emptyStore } from '@council/db/testing';
import { pino } from 'pino';
import { afterAll, afterEach, assert, onTestFinished } from 'vitest';
import { TEST_FLAGS } from '../../../../scripts/test-flags.js';
import { readConfig, startServer } from '../../src';

/** One data folder, and whichever server is running on it. Each start takes a new port. */
export class TestServer {
  /** What the server logged as an error. A test that expects one takes it out. */
  errors = [];
  #errorLogger = pino({ level: 'error' }, { write: (line) => this.errors.push(JSON.parse(line)) });

  constructor(store, env) {
    this.store = store;
    this.env = {
      PORT: '0',
      COUNCIL_DATA_DIR: store.dataFolder,
      DATABASE_URL: store.url,
      // So that each visitor can have an address, and so rate limits, of their own.
      COUNCIL_TRUSTED_PROXIES: '1',
      ...env,
    };
  }

  async start(env = {}, logger = this.#errorLogger) {
    this.config = readConfig({ ...this.env, ...env });
    this.running = await startServer({
      config: this.config,
      migrationsFolder: this.store.migrationsFolder,
      logger,
    });
    return this;
  }

  /** Starts in a process of its own, which `stop` then kills with no warning. */
  async startKillable(flags = []) {
    this.config = readConfig(this.env);
    const child = fork(new URL('child.ts', import.meta.url), [this.store.migrationsFolder], {
      execArgv: [...TEST_FLAGS, ...flags, '--import', 'tsx'],
      // So that the socket's folder, which a killed process leaves behind, goes with the data.
      env: { ...this.env, TMPDIR: this.store.dataFolder },
    });
    const exit = once(child, 'exit');
    const close = () => (child.kill('SIGKILL'), exit);
    const [started] = await Promise.race([once(child, 'message'), exit]);
    assert.isObject(started, 'The server exited as it started.');
    this.running = { ...started, close };
    return this;
  }

  async stop() {
    const { running } = this;
    this.running = undefined;
    await running?.close();
  }

  async restart(env) {
    await this.stop();
    return this.start(env);
  }

  /** Works on the database directly, which can be done only between two runs of the server. */
  async whileStopped(work) {
    await this.stop();
    const secretFingerprint = this.config.keys.fingerprint;
    const { prisma, close } = await openDatabase({ ...this.store, secretFingerprint });
    const result = await work(prisma).finally(close);
    await this.start();
    return result;
  }

  async remove() {
    await this.stop();
    await this.store.remove();
  }

  /** Where it listens, whatever its public address is. */
  get address() {
    return `http://${this.config.host}:${this.running.port}`;
  }
}

/** A running server for a whole test file. */
export async function sharedServer(env) {
  const server = new TestServer(await emptyStore('migrated'), env);
  afterEach(() => assert.deepEqual(server.errors.splice(0), []));
  afterAll(() => server.remove());
  return server.start();
}

/** A server for one test, not yet started. */
export async function ownServer(env) {
  const server = new TestServer(await emptyStore('migrated'), env);
  onTestFinished(async () => {
    await server.remove();
    assert.deepEqual(server.errors, []);
  });
  return server;
}
