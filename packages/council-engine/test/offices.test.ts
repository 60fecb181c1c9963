import { describe, expect, test } from 'vitest';
import { given, SIGNATURE } from './room';

const GUEST = { id: 'guest', name: 'Gus', guest: true };

describe('the moderator', () => {
  test('hands over to a member, and is then one of the room', async () => {
    const room = await (
      await given()
    ).when('moderator', 'office.hand', { office: 'moderator', personId: 'legal' });
    expect(await room.refusal('moderator', 'floor.pause')).toMatch('Only the moderator');
    expect((await room.when('legal', 'floor.pause')).state.pause).toBeDefined();
  });

  test.each([{ guest: true }, { mayAct: false }])(
    'cannot hand over to someone who is %j',
    async (who) => {
      const room = await given();
      room.whereabouts.other = who;
      expect(
        await room.refusal('moderator', 'office.hand', { office: 'moderator', personId: 'other' }),
      ).toMatch('must be an admin or a member');
    },
  );

  test('is taken over from after two minutes away, by a member, on the record', async () => {
    const room = await given();
    room.whereabouts.moderator = { awaySeconds: 119 };
    expect(await room.refusal('legal', 'office.take')).toMatch('only after 2 minutes away');
    room.whereabouts.moderator = { awaySeconds: 120 };
    expect(await room.refusal(GUEST, 'office.take')).toMatch('must be an admin or a member');
    await room.when('legal', 'office.take');
    expect(room.record.gaps).toEqual([
      'The legal took over as moderator from The moderator, who was away.',
    ]);
  });

  test('is taken over from in the lobby only once the room has gathered', async () => {
    const room = await given({}, { start: false, untaken: ['Finance'] });
    const away = { awaySeconds: 86_400 };
    room.whereabouts = { moderator: away, sales: away };
    expect(await room.refusal('legal', 'office.take')).toMatch('half of the people in seats');
    delete room.whereabouts.sales;
    expect((await room.when('legal', 'office.take')).state.moderatorId).toBe('legal');
  });

  test('is taken over from by only one of two who try at once', async () => {
    const room = await given();
    room.whereabouts.moderator = { awaySeconds: 600 };
    const tries = await Promise.allSettled(
      ['legal', 'sales'].map((who) => room.send(who, 'office.take')),
    );
    expect(tries.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
  });
});

describe('the decider', () => {
  const naming = { office: 'decider', personId: 'sales' };

  test('is replaced by the moderator only when absent, and the successor signs', async () => {
    const room = await (await given()).vote({ finance: 'agree', legal: 'agree' });
    expect(await room.refusal('moderator', 'office.hand', naming)).toMatch(
      'only after 2 minutes away',
    );
    room.whereabouts.decider = { awaySeconds: 120 };
    expect(await room.refusal('legal', 'office.hand', naming)).toMatch(
      'Only the decider or the moderator',
    );
    await (
      await room.when('moderator', 'office.hand', naming)
    ).when('sales', 'decision.sign', SIGNATURE);
    expect(room.record.status.statement).toBe('Signed by The sales.');
    expect(room.record.gaps).toContain(
      'The moderator made The sales the decider in place of The decider, who was away.',
    );
  });

  test('can hand on at any time, and be named freely until the start', async () => {
    expect((await (await given()).when('decider', 'office.hand', naming)).state.deciderId).toBe(
      'sales',
    );
    const lobby = await given({}, { start: false });
    expect((await lobby.when('moderator', 'office.hand', naming)).state.deciderId).toBe('sales');
  });
});

test('a conclusion that nobody was there to sign can be signed by a member later', async () => {
  const room = await given(
    { seats: [{ name: 'Finance' }, { name: 'Legal' }] },
    { attended: false },
  );
  expect(room.record.status.label).toBe('Not signed');
  expect(await room.refusal(GUEST, 'session.take-up')).toMatch('Only an admin or a member');
  await (await room.when('moderator', 'session.take-up')).vote();
  await room.when('moderator', 'decision.sign', SIGNATURE);
  expect(room.record.status).toMatchObject({
    label: 'Decided',
    statement: 'Signed by The moderator.',
  });
  expect(await room.refusal('legal', 'session.take-up')).toMatch('wrong-phase');
});
