import { createHash, createPublicKey, randomBytes, verify as verifySignature } from 'node:crypto';
import { createSigner } from '@council/engine';
import canonicalize from 'canonicalize';
import { beforeAll, describe, test } from 'vitest';
import { builtCommand } from './command';

const { council, run, save } = builtCommand();
const record = () => run({ question: 'Launch?', settings: { maxRounds: 1 } }, ['--format=record']);
const verify = async (content, ...flags) => council(['verify', await save(content), ...flags]);

// Written from docs/developers/signed-log.md alone, so that the page is tested too.
const hash = (value) => createHash('sha256').update(canonicalize(value)!).digest('hex');
function hashOfEvent(previous, { parts, ...event }) {
  const digests = Object.keys(parts).map((name) => [name, parts[name].digest ?? hash(parts[name])]);
  return hash({ ...event, hash: undefined, previous, parts: Object.fromEntries(digests) });
}

let signed: string;
let key: string;
beforeAll(async () => {
  const { stdout, stderr } = await record();
  signed = stdout;
  key = /public key (\w+)/.exec(stderr)![1]!;
});

function changed(change) {
  const log = JSON.parse(signed);
  change(log);
  return log;
}

function leaveOut({ parts }, name, absent) {
  parts[name] = { digest: hash(parts[name]), absent };
}

/** What anyone can do: mend the chain, and sign it with a key of their own. */
function signAgain(log) {
  const { stream } = log.head;
  let last = stream;
  for (const event of log.events) last = event.hash = hashOfEvent(last, event);
  log.head = createSigner(randomBytes(32)).sign({ stream, length: log.events.length, hash: last });
}

describe.concurrent('an intact log', () => {
  test('verifies, with its signer unchecked', async ({ expect }) => {
    const { code, stdout } = await verify(signed);
    expect(code).toBe(0);
    expect(stdout).toContain(`${JSON.parse(signed).events.length} events, 0 parts withheld`);
    expect(stdout).toContain('signer unchecked');
  });

  test('has its signer checked by the key from an earlier run', async ({ expect }) => {
    const { code, stdout } = await verify((await record()).stdout, '--key', key);
    expect(code).toBe(0);
    expect(stdout).toContain('Signed by the key that you gave');
  });

  test('can be checked with standard tools', ({ expect }) => {
    const { format, events, head } = JSON.parse(signed);
    const { stream, length, signature } = head;
    const last = events.reduce(hashOfEvent, stream);
    const x = Buffer.from(key, 'hex').toString('base64url');
    const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
    const message = Buffer.from(canonicalize({ format, stream, length, hash: last })!);
    expect(verifySignature(null, message, publicKey, Buffer.from(signature, 'hex'))).toBe(true);
  });

  test('has its withheld and redacted parts counted', async ({ expect }) => {
    const log = changed((log) => {
      leaveOut(log.events[0], 'question', 'withheld');
      leaveOut(log.events[1], 'name', 'withheld');
      leaveOut(log.events[0], 'brief', 'redacted');
      const data = { seq: 1, part: 'brief' };
      const seq = log.events.length + 1;
      log.events.push({ ...log.events[0], seq, type: 'part.redacted', data, parts: {} });
      signAgain(log);
    });
    expect((await verify(log)).stdout).toContain('2 parts withheld, 1 redacted');
  });
});

describe.concurrent('exit 1', () => {
  test.for([
    [
      'tampered with',
      'breaks at event 1',
      ({ events }) => (events[0].parts.question.value = 'No?'),
    ],
    ['cut', 'were signed', ({ events }) => events.pop()],
    ['reordered', 'breaks at event 2', ({ events }) => events.splice(1, 2, events[2], events[1])],
    [
      'cut, with a head to match',
      'signature does not match',
      ({ events, head }) => {
        events.pop();
        Object.assign(head, { length: events.length, hash: events.at(-1).hash });
      },
    ],
    [
      'redacted off the record',
      'no redaction is recorded',
      ({ events }) => leaveOut(events[0], 'brief', 'redacted'),
    ],
  ] as const)('for a log that was %s', async ([, cause, change], { expect }) => {
    const stderr = expect.stringContaining(cause);
    expect(await verify(changed(change))).toEqual({ code: 1, stdout: '', stderr });
  });

  test('for a rewritten and re-signed log, but only given the key', async ({ expect }) => {
    const forged = changed((log) => {
      log.events[0].parts.question.value = 'No?';
      signAgain(log);
    });
    expect((await verify(forged)).stdout).toContain('signer unchecked');
    const stderr = expect.stringContaining('signed by another key');
    expect(await verify(forged, '--key', key)).toMatchObject({ code: 1, stderr });
  });

  test.for([
    ['is not JSON', '# A record in Markdown'],
    ['is not a signed log', { topic: 'Launch?' }],
  ] as const)('for a file that %s', async ([cause, content], { expect }) => {
    expect(await verify(content)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(cause),
    });
  });

  test('for a missing file', async ({ expect }) => {
    const stderr = expect.stringContaining('there is no such file');
    expect(await council(['verify', 'gone.json'])).toMatchObject({ code: 1, stderr });
  });
});
