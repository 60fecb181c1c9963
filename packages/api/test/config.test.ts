import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { examplesIn } from '@council/testing';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { isOperatorError, readConfig, startServer } from '../src';
import { Environment } from '../src/server/config';
import { ownServer, Visitor } from './harness';

const folder = await mkdtemp(join(tmpdir(), 'council-test-'));
afterAll(() => rm(folder, { recursive: true }));
const read = (env) => readConfig({ COUNCIL_DATA_DIR: folder, ...env });

/** What the operator is told, having checked that it comes without a stack trace. */
async function complaint(start) {
  const error = await Promise.resolve()
    .then(start)
    .catch((thrown) => thrown);
  expect(error).toSatisfy(isOperatorError);
  return error.message;
}

test('with nothing set, or settings left blank, it serves this machine alone on port 3000', () => {
  for (const env of [{}, { PORT: '', HOST: ' ', COUNCIL_URL: '', DATABASE_URL: '' }]) {
    expect(read(env)).toMatchObject({
      port: 3000,
      host: '127.0.0.1',
      publicUrl: undefined,
      databaseUrl: undefined,
      trustedProxies: 0,
    });
  }
});

test.each([
  ['PORT', 'eighty', 'must be a whole number from 0 to 65535'],
  ['PORT', '70000', 'must be a whole number from 0 to 65535'],
  ['COUNCIL_URL', 'council.example', 'must be a URL that starts with http:// or https://'],
  ['COUNCIL_URL', 'https://example.com/council', 'must be an origin, with no path'],
  ['COUNCIL_TRUSTED_PROXIES', 'true', 'must be a whole number'],
  ['COUNCIL_ALLOWED_ENDPOINTS', 'http://localhost:11434/v1', 'must list host or host:port'],
  ['DATABASE_URL', 'mysql://root:hunter2@db/council', 'must start with postgres://'],
  ['DATABASE_URL', 'postgres://root:hunter2#1@db/council', 'must be a URL. In a password'],
  ['COUNCIL_SECRET', 'hunter2', 'must have at least 16 characters'],
  ['COUNCIL_METRICS_TOKEN', 'hunter2', 'must have at least 16 characters'],
  ['COUNCIL_METRICS_TOKEN', 'hunter2 hunter2 hunter2', 'must be plain ASCII with no spaces'],
  ['COUNCIL_LOG_LEVEL', 'verbose', 'must be one of debug, info, warn, error, silent'],
  ['COUNCIL_SHUTDOWN_SECONDS', '30s', 'must be a whole number from 0 to 600'],
  ['COUNCIL_MODEL_STRONGEST', 'opus', 'must be PROVIDER/ID'],
  ['AI_COUNCIL_MODE', 'vote', 'must be one of majority, strict-quorum'],
  ['AI_COUNCIL_MIN_PROVIDERS', '0', 'must be a whole number from 1 to 20'],
  ['SELF_CONSISTENCY_N', '1e1', 'must be a whole number from 1 to 10'],
  ['CRITIQUE_REVISE_THRESHOLD', '26', 'must be a whole number from 0 to 25'],
  ['OPENAI_BASE_URL', 'gateway', 'must be a URL'],
  ['OPENAI_API_KEY', 'hunter2 hunter2', 'must be plain ASCII with no spaces'],
])('%s=%s is refused by name, with no secret repeated', async (name, value, words) => {
  const message = await complaint(() => read({ [name]: value }));
  expect(message).toMatch(new RegExp(`^${name}:? ${words}`));
  expect(message).not.toContain('hunter2');
});

test('the manual has a row for every setting', async () => {
  const page = (name) =>
    readFile(new URL(`../../../docs/operators/${name}.md`, import.meta.url), 'utf8');
  const rows = (await Promise.all(['server', 'models', 'single-sign-on'].map(page))).join('\n');
  const listed = rows
    .match(/^\|[^|]+/gm)
    .join()
    .match(/(?<=`)[A-Z_]+(?=`)/g);
  expect(Object.keys(Environment.shape).filter((name) => !listed.includes(name))).toEqual([
    // `npm run dev` and `council serve` set it.
    'NODE_ENV',
  ]);
});

test('a blank secret is no secret, and spaces around one are not part of it', () => {
  const keys = (COUNCIL_SECRET) => read({ COUNCIL_SECRET }).keys;
  expect(keys(' ')).toEqual(keys(undefined));
  expect(keys('set by the operator\r')).toEqual(keys('set by the operator'));
});

test('a database may be named by its Unix socket', () => {
  const DATABASE_URL = 'postgres://council@/council?host=/run/postgresql';
  expect(read({ DATABASE_URL }).databaseUrl).toBe(DATABASE_URL);
});

const SIGN_ON = parseEnv(examplesIn('docs/operators/single-sign-on.md', 'ini')[0]);

test.each([
  ['ISSUER', '', 'is needed for single sign-on'],
  ['CLIENT_ID', '', 'is needed for single sign-on'],
  ['CLIENT_SECRET', ' ', 'is needed for single sign-on'],
  ['DOMAINS', '', 'is needed for single sign-on'],
  ['ISSUER', 'id.example.com', 'must be a URL that starts with https://'],
  ['ISSUER', 'http://id.example.com', 'must be a URL that starts with https://'],
  ['ISSUER', 'https://id.example.com/.well-known/openid-configuration', 'must be the issuer alone'],
  ['ISSUER', 'https://me:the-secret@id.example.com', 'must be the issuer alone'],
  ['DOMAINS', '*.example.com', 'must list whole domains'],
  ['DOMAINS', 'ana@example.com', 'must list whole domains'],
  ['DOMAINS', 'example.com/team', 'must list whole domains'],
  ['DOMAINS', ',', 'must list whole domains'],
  ['LABEL', 'x'.repeat(41), 'must have at most 40 characters'],
  ['ASSUME_VERIFIED', 'perhaps', 'must be true or false'],
])('COUNCIL_OIDC_%s=%s is refused by name', async (name, value, words) => {
  const message = await complaint(() => read({ ...SIGN_ON, [`COUNCIL_OIDC_${name}`]: value }));
  expect(message).toMatch(new RegExp(`^COUNCIL_OIDC_${name}: ${words}`));
  expect(message).not.toContain('the-secret');
});

test('single sign-on is off unless set, and takes domains as people type them', () => {
  expect(read({ COUNCIL_OIDC_ISSUER: '' }).signOn).toBeUndefined();
  const COUNCIL_OIDC_DOMAINS = ' Example.COM, @eu.example.com bücher.example,';
  expect(read({ ...SIGN_ON, COUNCIL_OIDC_DOMAINS }).signOn.domains).toEqual([
    'example.com',
    'eu.example.com',
    'xn--bcher-kva.example',
  ]);
});

test('a data folder that cannot be used is named, whether or not it is to hold the secret', async () => {
  const file = join(folder, 'a-file');
  await writeFile(file, '');
  for (const COUNCIL_SECRET of [undefined, 'set by the operator']) {
    const start = () => startServer({ config: read({ COUNCIL_DATA_DIR: file, COUNCIL_SECRET }) });
    expect(await complaint(start)).toMatch(/a-file.*COUNCIL_DATA_DIR/);
  }
});

test('an emptied secret file is named', async () => {
  const COUNCIL_DATA_DIR = await mkdtemp(join(folder, 'emptied-'));
  await writeFile(join(COUNCIL_DATA_DIR, 'secret'), '');
  expect(await complaint(() => read({ COUNCIL_DATA_DIR }))).toContain('secret is empty');
});

test('a port that is taken is named, and the next start is healthy', async () => {
  const taken = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void taken.close());
  await once(taken, 'listening');
  const PORT = String(taken.address().port);

  const server = await ownServer();
  expect(await complaint(() => server.start({ PORT }))).toContain(`cannot listen on port ${PORT}`);
  const response = await new Visitor(await server.start()).fetch('/api/health');
  expect([response.status, await response.json()]).toEqual([200, { status: 'ok' }]);
});
