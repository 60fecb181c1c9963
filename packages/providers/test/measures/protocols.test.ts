import { callsByModel, SHIPPED_RULE_SETS } from '@council/engine';
import { critiqueReply, PLANS } from '@council/testing';
import { describe, expect, test } from 'vitest';
import { openModel } from '../../src';
import {
  ALPHA,
  BETA,
  DEBATE,
  DIFFERENT,
  FAILS,
  mockedStages,
  never,
  people,
  PLAN,
  PROSE,
  SIGNATURE,
} from '../stages/staged';
import { close, figuresIn } from './figures';

const { attended, unattended, play, connections } = await mockedStages();

test.each([
  ['all three take one approach', PLANS.lean, 'majority', { no: 1 }],
  ['one takes another', PLANS.vendor, 'majority', { yes: 1 }],
  ['the first plan wins, and is compared with none', PLANS.vendor, 'best-available', {}],
])('Plan, when %s', async (_, gamma, mode, expected) => {
  const critique = critiqueReply(4, 4, 4, 4, 4);
  play({ plan: PLANS.shadow, 'plan gamma': gamma, replan: PLANS.shadow, critique });
  const room = await unattended({ ...PLAN, settings: { drafts: 1, mode } });
  expect(figuresIn(room, 'plans')).toEqual(expected);
});

test.each([
  ['agreed', {}],
  ['survived', { triage: DIFFERENT, conclusion: { verdict: { rating: 'survived' } } }],
  ['overturned', { triage: DIFFERENT, conclusion: { verdict: { rating: 'overturned' } } }],
  ['none', { triage: DIFFERENT, attack: FAILS }],
])('a Debate’s verdict: %s', async (verdict, replies) => {
  play(replies);
  expect(figuresIn(await unattended(DEBATE), 'debates')).toEqual({ [verdict]: 1 });
});

test('a rule counts only where its facts were stated', async () => {
  play();
  const [{ id }] = SHIPPED_RULE_SETS;
  const facts = { supplier_cost_increase_pct: 15, margin_erosion_pts: 3 };
  const room = await unattended({ protocol: 'review', options: [], seats: [], chair: {}, facts });
  expect(figuresIn(room, 'rules')).toEqual({
    [`${id}/finance/finance-cost/yes`]: 1,
    [`${id}/finance/finance-margin/no`]: 1,
  });
});

describe('a decision', () => {
  async function signed(ballots, council) {
    play({ ballot: { choice: 'block', reason: 'No.' }, speech: { position: 'A' } });
    const seats = [...people('Ana', 'Ben', 'Cai'), ALPHA];
    const room = await attended({ seats, ...council });
    await room.vote(ballots);
    return room.when('decider', 'decision.sign', { ...SIGNATURE, reason: 'So.' });
  }
  const LICENCE = {
    rules: { set: 'back-office' },
    facts: { licence_provisioned_for_new_date: false },
  };

  test.each([
    ['carried', { ana: 'agree', ben: 'agree', cai: 'disagree' }, {}],
    ['blocker', { ana: 'agree', ben: 'agree', cai: 'block' }, {}],
    ['blocker', { ana: 'agree', ben: 'agree' }, LICENCE],
    ['override', { ana: 'agree', ben: 'disagree', cai: 'block' }, {}],
    ['override', { ana: 'agree' }, {}],
    ['advice', {}, { seats: [ALPHA, BETA] }],
  ])('is signed as %s after %o', async (signing, ballots, council) => {
    expect(figuresIn(await signed(ballots, council), 'overrides')).toEqual({ [signing]: 1 });
  });

  test('is judged by its latest review alone', async () => {
    const room = await signed({ ana: 'agree', ben: 'disagree', cai: 'disagree' });
    const judged = () => ['outcomes', 'calibration', 'dissent'].map((id) => figuresIn(room, id));
    expect(judged()).toEqual([{ unreviewed: 1 }, {}, {}]);

    await room.when('manager', 'outcome.review', {
      outcome: 'reversed',
      asExpected: 'no',
      objections: { s2: 'yes', s3: 'yes', s4: 'no' },
    });
    expect(judged()).toEqual([{ reversed: 1 }, { '70/no': 70 }, { 'people/yes': 2, 'ai/no': 1 }]);

    const objections = { s2: 'no' };
    const review = { outcome: 'inconclusive', asExpected: 'unclear', objections };
    await room.when('manager', 'outcome.review', review);
    expect(judged()).toEqual([
      { inconclusive: 1 },
      {},
      { 'people/no': 1, 'people/unclear': 1, 'ai/unclear': 1 },
    ]);
  });
});

describe('a model’s calls', () => {
  /** Alpha costs a cent a call, and no other model has a price. */
  const priced = (name) => ({
    ...openModel(name, connections),
    cost: () => (name === ALPHA.model ? 10_000 : null),
  });
  const council = { seats: [...people('Ana'), ALPHA, BETA], chair: {} };
  const ports = { openModel: async (name) => priced(name) };

  test('are each counted, with the time that the answered ones took', async () => {
    const taking = (ms, reply) => () => {
      room.elapsedMs += ms;
      return reply;
    };
    play({
      'speech alpha': [taking(1_000, {}), taking(9_000, PROSE), taking(2_500, {})],
      'speech beta': [taking(400, {}), FAILS],
    });
    const room = await attended(council, { ports });
    await close(await room.back('A', 'A'));
    // Each was also checked in the lobby, while the clock stood still. A 500 uses no tokens.
    expect(callsByModel(room.state)).toEqual([
      {
        model: ALPHA.model,
        calls: 4,
        failures: 1,
        unpriced: 0,
        cost: 40_000,
        latencies: [0, 1_000, 2_500],
      },
      { model: BETA.model, calls: 3, failures: 1, unpriced: 2, cost: 0, latencies: [0, 400] },
    ]);
  });

  test('fail when they time out, and not when the room stops them', async () => {
    const failures = ({ state }) => callsByModel(state).map((model) => model.failures);
    play({ speech: { hold: never } });
    const settings = { maxRounds: 1, turnTimeoutSeconds: 0.05 };
    expect(failures(await unattended({ seats: [ALPHA, BETA], settings }))).toEqual([1, 1]);

    const room = await attended({ ...council, seats: [ALPHA, BETA] }, { start: false });
    await room.send('moderator', 'session.start');
    await room.until(() => room.turn?.calls.length > 0);
    await close(room);
    expect(callsByModel(room.state)[0]).toMatchObject({ calls: 2, failures: 0 });
  });
});
