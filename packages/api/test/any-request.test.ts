import { randomUUID } from 'node:crypto';
import { Refusal } from '@council/engine';
import {
  anyJson,
  attempt,
  damaged,
  damagedText,
  reaching,
  textOf,
} from '@council/testing/properties';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isOperatorError, readConfig } from '../src';
import { Denial } from '../src/server/errors';
import { fieldsOf } from '../src/webhook/body';
import { readMessage } from '../src/webhook/message';
import { QUESTION, setUp, sharedServer, Visitor } from './harness';
import { bareSocket, isStillOpen } from './harness/raw';

// It fails any test during which the server logs an error.
const server = await sharedServer();
const team = await setUp(server);
const { admin, workspaceId } = team;

const wordsOf = (request) =>
  request.then(
    () => 'was taken',
    ({ data, message }) => `${data.id}: ${message}`,
  );

describe('a socket', () => {
  /** Sends each case's frames on a socket of its own, and then has a bystander go on. */
  async function expectToWithstand(outcomes, framesFor, { joined }) {
    const { sessionId, admit } = await team.convene();
    const bystander = await admin.enter(sessionId);
    // Several, so that no rate limit answers in the place of what is being tried.
    const guests = await Promise.all([1, 2, 3].map((n) => admit(`Guest ${n}`)));
    let cases = 0;

    async function tryFrames(frames) {
      const ws = await bareSocket(guests[cases++ % guests.length]);
      const heard = [];
      ws.on('message', (frame) => heard.push(String(frame)));
      const told = (start) =>
        Promise.race([
          ws.closed,
          new Promise((resolve) => ws.on('message', (frame) => start.test(frame) && resolve())),
        ]);
      if (joined) await Promise.all([told(/^40/), ws.send(`40${JSON.stringify({ sessionId })}`)]);
      for (const frame of frames) ws.send(frame);
      if (joined) await Promise.all([told(/^43999/), ws.send('42999["sync",{"after":9999}]')]);
      else await told(/^4[04]/);
      const isOpen = await isStillOpen(ws);
      ws.terminate();
      return isOpen ? heard.join('\n') : 'dropped';
    }
    await reaching(outcomes, framesFor(sessionId), tryFrames, 45);

    await bystander.command('session.reframe', { question: 'Do we carry on?' });
    expect(bystander.state.question).toBe('Do we carry on?');
  }

  test('with any handshake is let in, told why not, or dropped', () =>
    expectToWithstand(
      ['40{"sid"', 'sessionId: ', 'audience: ', 'not-found', 'dropped'],
      (sessionId) =>
        fc
          .oneof(
            { weight: 4, arbitrary: damaged(fc.constant({ sessionId, audience: 'room' })) },
            anyJson,
          )
          .map((auth) => [`40${JSON.stringify(auth)}`]),
      { joined: false },
    ));

  test('that sends any events, arguments or frames is answered, ignored or dropped', () => {
    const name = fc.oneof(
      { weight: 6, arbitrary: fc.constant('sync') },
      fc.constantFrom('error', 'disconnect', 'events', 'newListener', '__proto__', 1),
    );
    const argument = fc.oneof(damaged(fc.constant({ after: 0 })), anyJson);
    const event = fc
      .tuple(fc.constantFrom('421', '421', '42', '431'), name, fc.array(argument, { maxLength: 2 }))
      .map(([head, ...rest]) => head + JSON.stringify(rest.flat()));
    const frame = fc.oneof(
      { weight: 6, arbitrary: event },
      fc.constant(`421["sync",${'['.repeat(20_000)}${']'.repeat(20_000)}]`),
      damagedText(event, textOf(['0', '4', '5', '1-', '/', ',', '[', '"'], 3)),
      fc.uint8Array(),
    );
    return expectToWithstand(
      ['"events":[', 'after: ', 'nested more than', 'dropped'],
      () => fc.array(frame, { minLength: 1, maxLength: 2 }),
      { joined: true },
    );
  });
});

test('any command with a part damaged is taken, or refused with its cause', async () => {
  const { sessionId, moderator } = await team.sitting();
  const commands = fc.constantFrom(
    { type: 'turn.answer', turnId: moderator.turn.id, answer: { speech: 'Yes.', position: 'Z' } },
    { type: 'conclusion.write', answer: { recommendation: 'Launch.', reasoning: 'It pays.' } },
    { type: 'facts.state', facts: { variance: { cost: '15%' } } },
    { type: 'timer.extend', turnIds: [moderator.turn.id], seconds: 30 },
    { type: 'seat.add', name: 'Legal', charter: 'Contracts.' },
    { type: 'tags.set', tags: ['pricing'] },
  );
  await reaching(
    ['was taken', 'is not a known command', 'is not a known field', 'position: ', 'wrong-phase'],
    damaged(commands),
    (command) =>
      wordsOf(admin.api.sessions.command.mutate({ sessionId, id: randomUUID(), command })),
    70,
  );
});

test('any search or filter gives a list, or names its field', async () => {
  await team.convene();
  const q = textOf(['pricing ', '"', '“', '-', ' ', '&', '|', ':*', '\\', "'", '%', 'why ']);
  const filter = fc.oneof(
    fc.record({ q }),
    fc.record({ tag: q, council: q, person: q, mark: q }),
    damaged(
      fc.constant({ from: '2020-01-01', to: '9999-12-31', status: 'failed', mark: 'a' }),
      fc.oneof(anyJson, fc.constantFrom('0000-01-01', '2031-02-30', '0001-01-01')),
    ),
  );
  await reaching(
    ['found some', 'found none', 'filter.q: ', 'must be a date'],
    filter,
    (filter) =>
      admin.api.sessions.list.query({ workspaceId, filter }).then(
        ({ total }) => (total > 0 ? 'found some' : 'found none'),
        ({ message }) => (expect(message).toMatch(/^filter/), message),
      ),
    100,
  );
});

test('any form sent to sign in is refused without an error on the server', async () => {
  const visitor = new Visitor(server);
  const { csrfToken } = await (await visitor.fetch('/api/auth/csrf')).json();
  const pieces = ['&email=a@b.co', '&name=A', '&token=', '&callbackUrl=', '&csrfToken=', '%', '[]'];
  await reaching(
    ['is required', 'csrf=true'],
    fc.tuple(fc.constantFrom('password', 'guest', 'rejoin'), textOf(pieces, 4)),
    async ([way, rest]) => {
      const body = `csrfToken=${csrfToken}&json=true${rest.startsWith('&') ? '' : '&'}${rest}`;
      const path = `/api/auth/callback/${way}?${new URLSearchParams(rest)}`;
      const response = await visitor.fetch(path, { method: 'POST', body });
      expect(response.status).toBeLessThan(500);
      return decodeURIComponent(await response.text());
    },
    50,
  );
});

describe('the webhook', () => {
  const FORM = 'application/x-www-form-urlencoded';
  const read = (body, type) => readMessage(fieldsOf(Buffer.from(body), type), {});

  test('reads any body of any type, or says why not', () => {
    const sound = fc.constantFrom(
      { question: QUESTION, brief: 'Margins.', options: ['Now'], facts: { cost: 5 } },
      { subject: QUESTION, text: 'Margins.', from: 'a@example.com' },
    );
    const mail = ['Subject: a\n', 'Content-Type: multipart\n', ' b\n', '\n', 'text=a&', '{"', '%'];
    const body = fc.oneof(
      damaged(sound).map((fields) => JSON.stringify(fields)),
      textOf(mail, 4),
      fc.uint8Array(),
    );
    const type = fc.oneof(
      fc.constantFrom(undefined, 'application/json', FORM, 'text/plain; charset=utf-16'),
      textOf(['text/', 'plain', 'html', '; charset=', '"', 'latin1'], 4),
    );
    const refusals = ['is empty', 'not valid JSON', 'cannot be read as', 'raw mail', 'The type'];
    return reaching(
      ['was read', 'must be text', 'is not a known field', 'not encoded', ...refusals],
      fc.tuple(body, type),
      async ([bytes, contentType]) => {
        const { value, refusal } = await attempt(
          () => read(bytes, contentType),
          (error) => error instanceof Denial || error instanceof Refusal,
        );
        if (refusal) return refusal.message;
        expect(value.matter.question).toSatisfy((text) => text.isWellFormed());
        return 'was read';
      },
      2_000,
    );
  });

  test('reads the same matter from JSON and from a form', () => {
    const text = textOf(['a', '&', '+', '=', '%', ' ', '\r\n', '€']).map((one) =>
      one.toWellFormed(),
    );
    return reaching(['same'], fc.tuple(text, text), ([question, brief]) => {
      const form = String(new URLSearchParams({ question, brief }));
      expect(read(form, FORM)).toEqual(read(JSON.stringify({ question, brief })));
      return 'same';
    });
  });
});

test('any value of any setting is taken, or is refused by the setting’s name', () => {
  const names =
    `PORT HOST COUNCIL_URL COUNCIL_TRUSTED_PROXIES COUNCIL_ALLOWED_ENDPOINTS DATABASE_URL
    REDIS_URL COUNCIL_PROVIDER_CALLS COUNCIL_LOG_LEVEL COUNCIL_METRICS_TOKEN COUNCIL_SHUTDOWN_SECONDS
    OPENAI_API_KEY OPENAI_BASE_URL COUNCIL_COMPATIBLE_URL COUNCIL_COMPATIBLE_MODEL MODEL_CONTEXT_TOKENS
    COUNCIL_MODEL_STANDARD AI_COUNCIL_MODE SELF_CONSISTENCY_N COUNCIL_OIDC_ISSUER`.split(/\s+/);
  const start = fc.constantFrom(
    '',
    '',
    'http://',
    'https://',
    'postgres://',
    'redis://',
    'openai/',
  );
  const rest = textOf(
    ['example.test', '3', '0', ':', '/', '@', '[', '::1]', ',', '%', ' ', '?'],
    4,
  );
  return reaching(
    ['was taken', ...names.filter((name) => name !== 'HOST')],
    fc.tuple(fc.constantFrom(...names), start, rest),
    async ([name, ...value]) => {
      const env = { COUNCIL_DATA_DIR: server.store.dataFolder, [name]: value.join('') };
      // It is only read: nothing is started, and no address is reached.
      const { refusal } = await attempt(() => readConfig(env), isOperatorError);
      if (!refusal) return 'was taken';
      // An issuer alone is told of the settings that go with it.
      expect(refusal.message).toContain(name.replace(/_ISSUER$/, ''));
      return name;
    },
    600,
  );
});
