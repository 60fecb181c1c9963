import { randomUUID } from 'node:crypto';
import { discussion, ExportFormat, ListFormat, recordOf } from '@council/engine';
import { beforeEach, describe, expect, test } from 'vitest';
import { LONG_SPEECH, refusal, saying, setUp, sharedMock, sharedServer } from './harness';

const mock = await sharedMock();
const server = await sharedServer(mock.env);
const headOffice = await setUp(server);
const FINANCE = { name: 'Finance', model: 'openai/finance' };
const LEGAL = { name: 'Legal', model: 'anthropic/legal' };

let team;
beforeEach(async () => void (team = await headOffice.another()));

describe('catching up', () => {
  test('after two turns and a new phase brings just what was missed, and matches the others', async () => {
    const { sessionId, admit, moderator, guest } = await team.sitting();
    const sleeper = await (await admit('Sleeper')).enter(sessionId);
    const seen = sleeper.events.length;
    sleeper.close();
    await moderator.say('March suits us.', 'A');
    await guest.say('I would wait.', 'B');
    await moderator.reaches('motion');
    expect(sleeper.state.phase).toBe('deliberating');

    const { events, head } = await (await sleeper.connect()).sync();
    expect(events).toEqual(moderator.events.slice(seen));
    expect(head).toBe(moderator.state.seq);
    await moderator.command('vote.open', { motion: 'Launch in March.' });
    expect((await sleeper.reaches('voting')).state).toEqual(moderator.state);
  });

  test('in the middle of a model’s turn brings the text so far, and the rest follows', async () => {
    let finish;
    const hold = new Promise((resolve) => (finish = resolve));
    mock.reply((request) => saying(request, { speech: LONG_SPEECH }, { hold }));
    const { sessionId, admit, moderator } = await team.sitting({ seats: [FINANCE] });
    const { id } = moderator.turn;
    await moderator.until(({ speech }) => speech[id]?.length > 100);

    const late = await (await admit('Latecomer')).enter(sessionId);
    expect(late.speech[id].length).toBeGreaterThan(100);
    expect(late.speech[id].length).toBeLessThan(LONG_SPEECH.length);
    finish();
    await late.until(({ state }) => discussion(state)[0].status === 'answered');
    expect(late.speech[id]).toBe(LONG_SPEECH);
  });
});

test('a room hears nothing of another room', async () => {
  const quiet = await team.convene();
  const listener = await (await quiet.admit('Listener')).enter(quiet.sessionId);
  const moderatorsOtherTab = await team.admin.enter(quiet.sessionId);
  const before = [...listener.events];

  await team.voting({ seats: [FINANCE] });
  for (const tab of [listener, moderatorsOtherTab]) {
    await tab.sync();
    expect(tab).toMatchObject({ events: before });
    expect(tab.speech).toEqual({});
  }
});

test('presence counts a person once, until their last tab closes', async () => {
  const { sessionId, admit } = await team.convene();
  const moderator = await team.admin.enter(sessionId);
  const guest = await admit('Guest');
  const [first, second] = [await guest.enter(sessionId), await guest.enter(sessionId)];
  expect((await second.until(({ present }) => present.length > 0)).present).toEqual([
    'Admin',
    'Guest',
  ]);

  first.close();
  await (await admit('Observer')).enter(sessionId);
  await moderator.until(({ present }) => present.includes('Observer'));
  expect(moderator.present).toEqual(['Admin', 'Guest', 'Observer']);
  second.close();
  await moderator.until(({ present }) => !present.includes('Guest'));
  expect(moderator.present).toEqual(['Admin', 'Observer']);
});

test('a command that is sent again, at once or later, is stored once', async () => {
  const { moderator } = await team.sitting();
  const id = randomUUID();
  const fields = { turnId: moderator.turn.id, answer: { speech: 'Said once.' } };
  const send = () => moderator.command('turn.answer', fields, id);

  const seqs = [...(await Promise.all([send(), send()])), await send()];
  expect(new Set(seqs).size).toBe(1);
  const { events } = await moderator.sync(0);
  expect(events.filter(({ type }) => type === 'turn.answered')).toMatchObject([{ seq: seqs[0] }]);
});

describe('a ballot', () => {
  test('that a guest changes from a second tab counts once, and both tabs show it', async () => {
    const { sessionId, moderator, guest } = await team.voting();
    await guest.cast('agree');
    const secondTab = await guest.visitor.enter(sessionId);
    expect(secondTab.state.vote.ballots).toMatchObject([{ choice: 'agree' }]);

    const seq = await secondTab.cast('disagree', 'Too soon.');
    await guest.until(({ state }) => state.seq >= seq);
    expect(guest.state.vote.ballots).toMatchObject([{ choice: 'disagree' }]);
    await moderator.command('vote.close', { vote: 1 });
    expect(moderator.state.vote.result.people).toEqual({
      agree: 0,
      abstain: 0,
      disagree: 1,
      block: 0,
    });
  });

  test('that arrives after the close is refused with the reason, unless it was already counted', async () => {
    const { moderator, guest } = await team.voting();
    const id = randomUUID();
    const seq = await guest.cast('agree', '', id);
    await moderator.command('vote.close', { vote: 1 });

    expect(await guest.cast('agree', '', id)).toBe(seq);
    expect(await refusal(guest.cast('block', 'Queued while offline.'))).toBe(
      'vote-closed: The vote has closed, so this ballot was not counted.',
    );
  });

  test('is in nothing sent to anyone else until the close, and never if it was changed', async () => {
    mock.reply((request) =>
      request.schemaName === 'ballot'
        ? { json: { reason: 'Secret of the model.', choice: 'block' } }
        : undefined,
    );
    const { sessionId, admit, moderator, guest } = await team.voting({ seats: [LEGAL] });
    const observer = await (await admit('Observer')).enter(sessionId);
    await guest.cast('block', 'Secret first thought.');
    await guest.cast('block', 'Secret of the guest.');
    await moderator.until(({ state }) => state.vote.ballots.length === 2);

    async function everythingSentTo(tab) {
      const { api, received } = tab.visitor;
      await tab.sync(0);
      await api.sessions.record.query({ sessionId });
      for (const format of ExportFormat.options) {
        await api.exports.session.query({ sessionId, format });
      }
      for (const format of ListFormat.options) {
        const open = { workspaceId: team.workspaceId, filter: { status: 'open' } };
        await team.admin.api.exports.library.query({ ...open, format });
      }
      await api.sessions.access.query({ sessionId });
      const search = { workspaceId: team.workspaceId, filter: { q: 'secret' } };
      await team.admin.api.sessions.list.query(search);
      return received.join('\n');
    }
    for (const tab of [moderator, observer]) {
      expect(await everythingSentTo(tab)).not.toMatch(/Secret|\bblock/);
    }
    expect(await everythingSentTo(guest)).not.toContain('Secret of the model.');
    const ownExport = await guest.visitor.api.sessions.record.query({ sessionId });
    expect(JSON.stringify(ownExport)).not.toContain('Secret');

    await moderator.command('vote.close', { vote: 1 });
    const revealed = await everythingSentTo(observer);
    expect(revealed).toContain('Secret of the guest.');
    expect(revealed).toContain('Secret of the model.');
    expect(revealed).not.toContain('Secret first thought.');
  });
});

test('the moderator reads why each model failed, and no key', async () => {
  const faults = ['bad-key', 'no-credit', 'unknown-model', 'rate-limited', 'cut'];
  mock.reply(({ model }) => (faults.includes(model) ? { fault: model } : undefined));
  const seats = faults.map((name) => ({ name, model: `openai/${name}` }));
  const { sessionId, moderator } = await team.sitting({ seats });
  await moderator.until(({ floor }) => floor === 'Admin');

  expect(recordOf(moderator.state).emptyChairs.map(({ cause }) => cause)).toEqual([
    'the key was refused',
    'the account is out of credit',
    'the model was not found',
    'the rate limit was exceeded',
    expect.stringContaining('cut'),
  ]);
  await team.admin.api.sessions.record.query({ sessionId });
  expect(await team.admin.api.exports.session.query({ sessionId, format: 'markdown' })).toContain(
    'key was refused',
  );
  expect(team.admin.received.join()).not.toContain(mock.keys.openai);
});
