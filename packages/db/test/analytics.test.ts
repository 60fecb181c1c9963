import { Chart, firedRules, Grouping, markOf, redaction, SHIPPED_RULE_SETS } from '@council/engine';
import { person, SIGNATURE, signer } from '@council/engine/testing';
import { connectionsFromEnv, openModel } from '@council/providers';
import { historyOf } from '@council/sample';
import { startMockProvider } from '@council/testing';
import { afterAll, describe, expect, test } from 'vitest';
import {
  agreementOverTime,
  barsOf,
  callsBy,
  deleteSession,
  fromMatching,
  latencyBy,
  storeSession,
} from '../src';
import { expectProjectionsAgree } from './projections';
import { newWorkspace, openStore, storedSession } from './store';

const { prisma, log } = await openStore();
const mock = await startMockProvider();
afterAll(() => mock.close());

const near = (figure) => expect.closeTo(figure, 3);

async function team() {
  const workspaceId = await newWorkspace(prisma);
  const reader = { workspaceId, personId: 'manager' };
  const scope = (filter = {}) => ({ reader, filter });

  /** Opened this many days after Friday 14 March 2031. */
  const convene = (council, { day = 0, ...options } = {}) =>
    storedSession(prisma, council, { workspaceId, elapsedMs: day * 86_400_000, ...options });

  /** Three people file openings, speak once and vote for the motion, and the decider signs. */
  async function decide({ day, opening, close, minutes = 0, confidencePercent = 70 }) {
    const council = { settings: { maxRounds: 1 }, meeting: { openings: Boolean(opening) } };
    const room = await convene(council, { day, start: false });
    for (const [at, who] of opening ? ['finance', 'legal', 'sales'].entries() : []) {
      await room.when(who, 'opening.file', { answer: { speech: 'So.', position: opening[at] } });
    }
    await room.when('moderator', 'session.start');
    if (opening) await room.when('moderator', 'discussion.open');
    await room.back(...close.split(''));
    await room.wait(minutes * 60);
    await room.vote({ finance: 'agree', legal: 'agree' });
    const reviewDate = '2040-01-01';
    return room.when('decider', 'decision.sign', { ...SIGNATURE, reviewDate, confidencePercent });
  }

  async function bars(chart, filter) {
    const found = await barsOf(prisma, scope(filter), chart);
    return { ...found, bars: Object.fromEntries(found.bars.map((bar) => [bar.mark, bar.total])) };
  }

  const listed = (mark) => prisma.$queryRaw`SELECT summary.id ${fromMatching(reader, { mark })}`;
  return { workspaceId, scope, convene, decide, bars, listed };
}

const rebuilds = async ({ id }) => expectProjectionsAgree(prisma, id, await log.read(id, 0));

test('a workspace with no ended session has empty charts, whatever others have', async () => {
  await (await team()).decide({ opening: 'AAB', close: 'AAA' });
  const { scope, convene } = await team();
  await convene({});
  for (const chart of Chart.options) {
    expect(await barsOf(prisma, scope(), chart)).toEqual({ sessions: 0, overall: null, bars: [] });
  }
  expect(await agreementOverTime(prisma, scope())).toMatchObject({ periods: [], paired: [] });
  expect(await callsBy(prisma, scope(), 'model')).toMatchObject({ sessions: 0, groups: [] });
});

test('three decisions, as they are reviewed, filtered and deleted', async () => {
  const { scope, decide, bars } = await team();
  const rooms = [
    await decide({ day: 0, opening: 'AAB', close: 'AAA', minutes: 10, confidencePercent: 90 }),
    await decide({ day: 2, close: 'ABB', minutes: 20, confidencePercent: 60 }),
    await decide({ day: 31, opening: 'ABA', close: 'BBA', minutes: 600, confidencePercent: 95 }),
  ];

  expect(await agreementOverTime(prisma, scope())).toEqual({
    sessions: 3,
    unit: 'week',
    periods: [
      {
        side: 'people',
        from: '2031-03-10',
        to: '2031-03-16',
        opening: { sessions: 1, mean: near(2 / 3) },
        close: { sessions: 2, mean: near(5 / 6) },
      },
      {
        side: 'people',
        from: '2031-04-14',
        to: '2031-04-20',
        opening: { sessions: 1, mean: near(2 / 3) },
        close: { sessions: 1, mean: near(2 / 3) },
      },
    ],
    paired: [{ side: 'people', sessions: 2, opening: near(2 / 3), close: near(5 / 6) }],
  });
  expect(await agreementOverTime(prisma, scope({ to: '2031-03-31' }))).toMatchObject({
    unit: 'day',
    periods: [{ to: '2031-03-14' }, { from: '2031-03-16', opening: { sessions: 0, mean: null } }],
  });

  expect(await bars('minutes')).toEqual({
    sessions: 3,
    overall: 20,
    bars: { 'minutes:0': 10, 'minutes:15': 20, 'minutes:240': 600 },
  });
  // Sales in the first. In the third, Finance follows Legal, and nobody else moves.
  expect(await bars('changes')).toMatchObject({ bars: { 'changes:people/people': 2 } });
  expect(await bars('outcomes')).toMatchObject({ bars: { 'outcomes:unreviewed': 3 } });

  for (const [at, asExpected] of ['yes', 'no', 'no'].entries()) {
    const outcome = asExpected === 'yes' ? 'confirmed' : 'reversed';
    await rooms[at].when('manager', 'outcome.review', { outcome, asExpected });
  }
  expect((await bars('outcomes')).bars).toEqual({
    'outcomes:confirmed': 1,
    'outcomes:reversed': 2,
  });
  expect(await bars('calibration')).toEqual({
    sessions: 3,
    overall: near((0.1 ** 2 + 0.6 ** 2 + 0.95 ** 2) / 3),
    bars: { 'calibration:60/no': 60, 'calibration:90/no': 95, 'calibration:90/yes': 90 },
  });
  expect(await bars('minutes', { outcome: 'reversed' })).toMatchObject({ overall: 310 });
  await rebuilds(rooms[0]);

  await prisma.$transaction((tx) => deleteSession(tx, rooms[2].id));
  expect(await bars('minutes')).toMatchObject({ sessions: 2, overall: 15 });
});

describe('a rule', () => {
  const [shipped] = SHIPPED_RULE_SETS;
  const review = (cost) => ({
    protocol: 'review',
    options: [],
    seats: [],
    facts: { supplier_cost_increase_pct: cost },
  });
  const labels = async (scope) =>
    firedRules((await barsOf(prisma, scope(), 'rules')).bars).map(({ name }) => name);

  test('goes by its latest words, until they are redacted', async () => {
    const { scope, convene } = await team();
    const reworded = structuredClone(shipped);
    reworded.seats[0].rules[0].description = 'Acme wants too much · again.';
    const latest = await convene(review(15), { attended: false, day: 9, ruleSets: [reworded] });
    await convene(review(9), { attended: false });
    expect(await labels(scope)).toEqual(['Finance: Acme wants too much · again.']);

    const unwanted = { kind: 'passage', passage: 'Acme' };
    await latest.driver.amend(latest.id, person('admin'), redaction(unwanted, 'A supplier.'));
    expect(JSON.stringify(await labels(scope))).not.toContain('Acme');
    await rebuilds(latest);
  });

  test('stops counting while its session is taken up', async () => {
    const { scope, convene } = await team();
    const room = await convene(review(15), { attended: false });
    expect(await labels(scope)).toHaveLength(1);
    await room.when('manager', 'session.take-up');
    expect(await labels(scope)).toEqual([]);
    await rebuilds(room);
  });
});

test('calls are summed by provider, model and council', async () => {
  const { scope, convene, listed } = await team();
  const connections = connectionsFromEnv(mock.env);

  /** Each seat speaks once, for a cent, and takes the next of these seconds or fails. */
  async function hold(name, models, seconds) {
    let now = Date.parse('2031-03-14');
    mock.reply(() => {
      const taken = seconds.shift();
      now += (taken ?? 0) * 1000;
      return taken ? undefined : { text: '' };
    });
    const ports = {
      now: () => new Date(now),
      openModel: async (model) => ({ ...openModel(model, connections), cost: () => 10_000 }),
    };
    const seats = models.map((model, at) => ({ name: `Seat ${at}`, model }));
    const council = { name, seats, chair: { model: 'gemini/chair' }, settings: { maxRounds: 1 } };
    return convene(council, { attended: false, ports });
  }
  const pricing = await hold('Pricing', ['openai/a', 'openai/b'], [1, 3, 7]);
  const unnamed = await hold(undefined, ['openai/a', 'openai/a'], [11, null, 9]);

  async function by(grouping) {
    const { groups } = await callsBy(prisma, scope(), grouping);
    const timed = await latencyBy(prisma, scope(), grouping);
    return groups.map(({ name, sessions, calls, failures, cost }, at) => {
      return [name, sessions, calls, failures, cost, ...timed.groups[at].latency.map(Math.round)];
    });
  }
  // The 95th percentile of 1, 3 and 11 lies nine tenths of the way from 3 to 11.
  expect(await by('provider')).toEqual([
    ['gemini', 2, 2, 0, 20_000, 8_000, 8_900],
    ['openai', 2, 4, 1, 40_000, 3_000, 10_200],
  ]);
  expect(await by('model')).toEqual([
    ['gemini/chair', 2, 2, 0, 20_000, 8_000, 8_900],
    ['openai/a', 2, 3, 1, 30_000, 6_000, 10_500],
    ['openai/b', 1, 1, 0, 10_000, 3_000, 3_000],
  ]);
  expect(await by('council')).toEqual([
    ['', 1, 3, 1, 30_000, 10_000, 10_900],
    ['Pricing', 1, 3, 0, 30_000, 3_000, 6_600],
  ]);
  expect(await listed('called:council/Pricing')).toEqual([{ id: pricing.id }]);
  expect(await listed('failed:provider/openai')).toEqual([{ id: unnamed.id }]);
  await rebuilds(unnamed);
});

test(
  'every bar of a made-up history leads to as many sessions as it counts @thorough',
  { timeout: 120_000 },
  async () => {
    const { workspaceId, scope, listed } = await team();
    for await (const held of historyOf({ workspaceId, signer, today: new Date(2031, 0) })) {
      await storeSession(prisma, workspaceId, held);
    }

    for (const chart of Chart.options) {
      const { bars } = await barsOf(prisma, scope(), chart);
      expect(bars, `the bars of ${chart}`).not.toEqual([]);
      for (const { mark, sessions } of bars) expect(await listed(mark)).toHaveLength(sessions);
    }
    for (const grouping of Grouping.options) {
      for (const { name, sessions } of (await callsBy(prisma, scope(), grouping)).groups) {
        expect(await listed(markOf('called', grouping, name))).toHaveLength(sessions);
      }
    }
  },
);
