import { describe, expect, test } from 'vitest';
import { CouncilFile, createMemoryLog, fold, openSession, verifyLog } from '../src';
import { given, people, person, Room, SIGNATURE, signer } from './room';

const withoutSalt = (events) => events.map(({ seq, type, by, data }) => ({ seq, type, by, data }));

async function logOf(events) {
  const log = createMemoryLog();
  const { seq: length, hash } = events.at(-1);
  await log.append({ events, head: signer.sign({ stream: 'session', length, hash }) });
  return log;
}

describe('resuming', () => {
  const moderator = (type, fields) => (room) => room.when('moderator', type, fields);
  const back = (position) => (room) => room.back(position);
  const skip = (room) => room.skip();
  const call = (seatId) => moderator('floor.call', { seatId });
  const ending = [
    (room) => room.openVote(),
    (room) => room.cast('finance', 'block'),
    (room) => room.openVote('Launch in April.'),
    (room) => room.cast('legal', 'agree'),
    (room) => room.vote(),
    (room) => room.when('decider', 'decision.sign', { ...SIGNATURE, reason: 'Time is short.' }),
  ];

  // prettier-ignore
  test.each([
    ['round-robin', [
      moderator('session.start'), skip, moderator('turn.retry', { turnId: 'speech:1:1' }),
      moderator('floor.pause'), back('A'), call('s2'), moderator('floor.resume'), back('A'), back('A'),
      moderator('floor.resume'), back('A'), back('A'), moderator('floor.conclude'),
    ]],
    ['moderator-directed', [
      moderator('session.start'), call('s1'), call('s2'), skip, skip, call('s1'), skip,
      moderator('turn.retry', { turnId: 'speech:1:3' }), back('A'), call('s3'), call('s2'), back('A'),
      call('s1'), back('B'), moderator('floor.conclude'),
    ]],
  ])('%s goes on alike from every point at which the log was stored', async (turnStrategy, talk) => {
    const seats = [...people('Finance', 'Legal'), { name: 'Risk' }];
    const settings = { maxRounds: 4, turnStrategy, termination: { type: 'consensus' } };
    const live = await given({ seats, settings }, { start: false });
    const steps = [...talk, ...ending];
    const points = [];
    for (const [index, step] of steps.entries()) {
      const before = live.broadcasts.length;
      await step(live);
      for (const events of live.broadcasts.slice(before)) points.push([events.at(-1).seq, index + 1]);
    }
    const whole = await live.log.read('session', 0);
    expect(live.state.ending.kind).toBe('signed');
    expect(points.length).toBeGreaterThan(steps.length);

    for (const [seq, done] of points) {
      const resumed = new Room({ log: await logOf(whole.slice(0, seq)) });
      await resumed.driver.wake('session');
      await resumed.settle();
      for (const step of steps.slice(done)) await step(resumed);
      expect(withoutSalt(await resumed.log.read('session', 0))).toEqual(withoutSalt(whole));
    }
  });
});

describe('after an upgrade that changed the protocol', () => {
  /** The same session, up to an offline seat's open turn, as another version would have left it. */
  async function upgraded(live) {
    const stored = await live.log.read('session', 0);
    const open = stored.findLastIndex(({ type }) => type === 'turn.opened');
    const room = new Room();
    for (const { type, data, parts } of stored.slice(0, open + 1)) {
      const values = Object.entries(parts).map(([name, { value }]) => [name, value]);
      const changed = type === 'session.opened' ? { ...data, protocolVersion: 0 } : data;
      await room.append({ type, data: changed, parts: Object.fromEntries(values) });
    }
    await room.driver.wake('session');
    return room.settle();
  }

  test('nothing more is asked, the moderator concludes, and the vote goes on', async () => {
    const seats = [...people('Finance'), { name: 'Risk' }];
    const room = await upgraded(
      await (await given({ seats, settings: { maxRounds: 1 } })).back('A'),
    );
    expect(room.floor).toBe('Risk');
    expect(room.broadcasts).toEqual([]);
    expect((await room.skip()).floor).toBeUndefined();

    await (await room.vote({ finance: 'agree' })).when('decider', 'decision.sign', SIGNATURE);
    expect(room.record.status.label).toBe('Decided');
  });

  test('a person whose turn was open is told why it is over', async () => {
    const room = await upgraded(await given());
    const fields = { turnId: room.turn.id, answer: { speech: 'Hello.' } };
    expect(await room.refusal('finance', 'turn.answer', fields)).toMatch(
      'turn-over: An upgrade changed this protocol mid-session.',
    );
  });

  test('an unattended session concludes on what it has', async () => {
    const seats = [{ name: 'Finance' }, { name: 'Risk' }];
    const room = await upgraded(await given({ seats }, { attended: false }));
    expect(room.state).toMatchObject({
      termination: 'ClosedEarly',
      ending: { kind: 'not-signed' },
    });
  });
});

describe('two drivers on one log', () => {
  test('one of two answers to a turn is kept, and the other is told so', async () => {
    const first = await given();
    const second = await new Room({ log: first.log }).settle();
    const outcomes = await Promise.allSettled([first.say('Here.'), second.say('There.')]);
    expect(outcomes.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
      'That turn was already answered.',
    ]);
    expect((await first.settle()).speakers).toEqual(['Finance']);
    expect((await second.settle()).state).toEqual(first.state);
  });

  test('commands that do not clash are all kept, after deciding again', async () => {
    const first = await (await given()).openVote();
    let conflicts = 0;
    const append = async (entry) => {
      const outcome = await first.log.append(entry);
      if (outcome === 'conflict') conflicts++;
      return outcome;
    };
    const others = [1, 2, 3].map(() => new Room({ log: { ...first.log, append } }));
    await Promise.all(others.map((room) => room.settle()));
    await Promise.all(
      ['finance', 'legal', 'sales'].map((who, at) => others[at].cast(who, 'agree')),
    );
    expect(conflicts).toBeGreaterThan(0);
    expect((await first.vote()).state.vote.result.people.agree).toBe(3);
    expect(verifyLog(await first.exported()).intact).toBe(true);
  });

  test('each keeps its protocol in step with turns that the other took', async () => {
    const first = await given();
    const rooms = [first, new Room({ log: first.log })];
    for (let turn = 0; turn < 6; turn++) await (await rooms[turn % 2].settle()).say('Next.');
    expect((await first.settle()).speakers).toEqual(
      Array(2).fill(['Finance', 'Legal', 'Sales']).flat(),
    );
    expect(first.state.termination).toBe('MaxRounds');
  });

  test('both working an offline session answer each turn once', async () => {
    const seats = [{ name: 'Finance' }, { name: 'Risk' }];
    const first = await given({ seats, settings: { maxRounds: 10 } }, { start: false });
    const second = new Room({ log: first.log });
    await first.send('moderator', 'session.start');
    await second.driver.wake('session');
    await Promise.all([first.settle(), second.settle()]);
    const answers = (await first.log.read('session', 0)).filter(
      ({ type }) => type === 'turn.answered',
    );
    expect(answers).toHaveLength(20);
    expect(new Set(answers.map(({ data }) => data.turnId)).size).toBe(20);
  });
});

describe('a repeated command', () => {
  const ANSWER = { turnId: 'speech:1:1', answer: { speech: 'Once.' } };

  test('gets the first outcome: at once, later, and after a restart', async () => {
    const room = await given();
    const send = (to) => to.send('finance', 'turn.answer', ANSWER, 'command-1');
    const [first, twin] = await Promise.all([send(room), send(room)]);
    await room.say('Two.');
    expect([twin, await send(room)]).toEqual([first, first]);
    const restarted = await room.restart();
    expect(await send(restarted)).toEqual(first);
    expect((await restarted.settle()).speakers).toEqual(['Finance', 'Legal']);
  });

  test('cannot be someone else’s', async () => {
    const room = await given();
    await room.send('finance', 'turn.answer', ANSWER, 'command-1');
    expect(await room.refusal('moderator', 'floor.pause', {}, 'command-1')).toBe(
      'command-id-used: Someone else has used this command id.',
    );
  });

  test('opens a session once', async () => {
    const room = await given();
    const again = await room.driver.open(
      'session',
      openSession({
        council: CouncilFile.parse({ question: 'Another?' }),
        defaultModels: [],
        people: { moderator: person('other'), decider: person('other') },
      }),
    );
    expect(again).toEqual(room.state);
  });
});

test('a command that the store fails to keep is told to nobody, and can be sent again', async () => {
  const log = createMemoryLog();
  let down = false;
  const append = (entry) =>
    down ? Promise.reject(new Error('The disk is full.')) : log.append(entry);
  const room = await given({}, { log: { ...log, append } });
  const told = room.broadcasts.length;
  down = true;
  await expect(room.say('One.')).rejects.toThrow('The disk is full.');
  expect(room.broadcasts).toHaveLength(told);
  down = false;
  expect((await room.say('One.')).floor).toBe('Legal');
  expect(fold('session', await log.read('session', 0))).toEqual(room.state);
});
