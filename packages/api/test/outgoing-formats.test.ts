import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { createOutboundGuard } from '@council/providers';
import { examplesIn } from '@council/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { toSlack } from '../src/outgoing/slack';
import { urlProblem } from '../src/outgoing/target';
import { addOutgoing, decide, inDays, ownServer, REACHES_RECEIVERS, setUp } from './harness';

const PAGE = 'docs/developers/outgoing-webhooks.md';
const [EXAMPLE] = examplesIn(PAGE, 'json');

async function startExampleReceiver(secret) {
  const [code] = examplesIn(PAGE, 'js');
  const child = spawn(process.execPath, ['--input-type=module', '--eval', code], {
    cwd: import.meta.dirname,
    env: { PORT: '0', WEBHOOK_SECRET: secret },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const url = `http://127.0.0.1:${(await lines.next()).value.replace('Port ', '')}`;
  return {
    async post({ headers, body }) {
      const signed = Object.entries(headers).filter(([name]) => name.startsWith('webhook-'));
      return (await fetch(url, { method: 'POST', headers: signed, body })).status;
    },
    async printed() {
      child.kill();
      const printed = [];
      for await (const line of lines) printed.push(line);
      return printed;
    },
  };
}

test('the manual’s payloads are what is sent, its receiver takes them, and Slack gets its own', async () => {
  const server = await (await ownServer(REACHES_RECEIVERS)).start();
  const team = await setUp(server);
  const webhook = await addOutgoing(team);
  const slack = await addOutgoing(team, { format: 'slack', topics: ['decision.signed'] });
  const { sessionId } = await decide(team, { council: { name: 'Pricing' } });

  const signed = await webhook.payload(2);
  const example = EXAMPLE.replaceAll('WORKSPACE', team.workspaceId)
    .replaceAll('SESSION', sessionId)
    .replaceAll('http://localhost:3000', server.running.url)
    .replaceAll('2027-01-14T10:42:07.311Z', signed.timestamp)
    .replace('2027-01-24', inDays(10))
    .replace('2027-01-15', inDays(1));
  expect(signed).toEqual(JSON.parse(example));
  const { workspaceId, session } = signed.data;
  expect((await webhook.payload(1)).data).toEqual({ workspaceId, session });
  await webhook.test();
  expect(await webhook.payload(3)).toMatchObject({ type: 'test', data: { workspaceId } });

  const receiver = await startExampleReceiver(webhook.secret);
  const [, decision] = webhook.requests;
  const forged = { ...decision, body: decision.body.replace('March', 'April') };
  const statuses = [];
  for (const request of [forged, ...webhook.requests, decision]) {
    statuses.push(await receiver.post(request));
  }
  expect(statuses).toEqual([401, 204, 204, 204, 204]);
  expect(await receiver.printed()).toEqual(['Decided: Launch in March.']);

  expect(textsIn(await slack.payload()).map(({ text }) => text)).toEqual([
    'Decision signed',
    'Do we launch usage pricing in March?',
    'Decision: Launch in March.',
    'Guest disagreed: Billing is not ready.',
    'Signed by Founder, although the vote did not advise it.',
    'People: 1 agree, 1 disagree.',
    `<${server.running.url}/s/${sessionId}/record|Read the record>`,
  ]);
});

const textsIn = ({ blocks }) => blocks.flatMap(({ text, elements }) => text ?? elements);

describe.each(['session.opened', 'decision.signed', 'review.due'])('%s for Slack', (type) => {
  /** With these words wherever a user's can stand. */
  function messageWith(words) {
    const { data } = JSON.parse(EXAMPLE);
    const dissent = Array(60).fill({ name: words, byPerson: false, stance: words, words });
    Object.assign(data.session, { question: words, moderator: words });
    Object.assign(data.decision, {
      motion: words,
      statement: words,
      expectedResult: words,
      dissent,
    });
    return toSlack({ type, data: { ...data, due: '2027-01-24' } });
  }

  test('users’ words mention nobody, and make no link or markup', () => {
    const message = messageWith('<!channel> <@U1> <https://a.example|bank> *R&D* :fire:');
    const texts = textsIn(message).filter(({ text }) => text.includes('channel'));

    expect(texts.length).toBeGreaterThan(1);
    for (const { text, ...kind } of texts) {
      expect(kind).toEqual({ type: 'plain_text', emoji: false });
      expect(text).toContain(
        '&lt;!channel&gt; &lt;@U1&gt; &lt;https://a.example|bank&gt; *R&amp;D*',
      );
      expect(text).not.toMatch(/[<>]/);
    }
    expect(message.text).not.toContain('channel');
  });

  test('long words are cut within the limits, never inside an entity or an emoji', () => {
    for (const unit of ['&', '<', '😀', 'a']) {
      for (const lead of ['', 'a', 'aa', 'aaa', 'aaaa']) {
        const message = messageWith(lead + unit.repeat(4000));
        expect(message.blocks.length).toBeLessThanOrEqual(50);
        for (const { text } of textsIn(message)) {
          expect(text.length).toBeLessThanOrEqual(3000);
          expect(text).not.toMatch(/&(?!amp;|lt;|gt;)|\p{Surrogate}/u);
        }
      }
    }
  });
});

test('a Slack URL is refused in a format that Slack would not read', () => {
  // It is only parsed.
  const problemAs = (format) =>
    urlProblem(createOutboundGuard([]), 'https://hooks.slack.com/services/T/B/x', format);
  expect(problemAs('json')).toContain('only the Slack format');
  expect(problemAs('slack')).toBeUndefined();
});
