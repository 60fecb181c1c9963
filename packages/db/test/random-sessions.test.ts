import { byRound, fold, Refusal, roster } from '@council/engine';
import { people } from '@council/engine/testing';
import { connectionsFromEnv, openModel } from '@council/providers';
import { defaultJson, startMockProvider } from '@council/testing';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { lateAnswers } from './late-answers';
import { expectProjectionsAgree } from './projections';
import { randomCommand, SECRET, VIEWERS } from './random-commands';
import { openStore, storedSession } from './store';

const THOROUGH = Boolean(process.env.COUNCIL_TEST_THOROUGH);
const RUNS = THOROUGH ? 40 : 12;
const STEPS = 90;
// prettier-ignore
const MUST_REACH = [
  'MaxRounds', 'ModeratorDecision', 'not-carried', 'no-quorum', 'reworded',
  'model answered', 'model failed', 'model stopped', 'person answered', 'person skipped', 'offline answered',
  'not-allowed', 'out-of-turn', 'turn-over', 'vote-closed', 'duplicate', 'restart',
  ...(THOROUGH ? ['Consensus', 'Keyword', 'carried'] : []),
];

const { prisma, log } = await openStore();
const mock = await startMockProvider();
afterAll(() => mock.close());
const connections = connectionsFromEnv(mock.env);

const councils = fc.record({
  seats: fc.shuffledSubarray(
    [
      ...people('Finance', 'Legal'),
      { name: 'Sales', model: 'openai/a' },
      { name: 'Support', model: 'anthropic/b' },
      { name: 'Risk' },
    ],
    { minLength: 3 },
  ),
  moderator: fc.constantFrom({}, { model: 'gemini/c' }),
  decision: fc.record({
    rule: fc.constantFrom('decider', 'majority', 'two-thirds', 'consent', 'unanimous'),
    aiBallotsCount: fc.boolean(),
  }),
  settings: fc.record({
    maxRounds: fc.integer({ min: 1, max: 2 }),
    turnStrategy: fc.constantFrom('round-robin', 'moderator-directed'),
    termination: fc.constantFrom(
      { type: 'max-rounds' },
      { type: 'consensus' },
      { type: 'moderator-decision' },
      { type: 'keyword', keyword: 'APPROVED' },
    ),
  }),
});

/** A model's reply depends only on what it was asked, so the order of calls cannot change a run. */
function replyTo(request, salt) {
  const luck = (request.text.length + salt) % 8;
  if (luck === 0) return { fault: 'server-error' };
  if (luck === 1) return { text: request.schemaName === 'ballot' ? SECRET : 'Only prose.' };
  if (luck === 3 && request.schemaName === 'speech') return { json: { speech: 'APPROVED' } };
  const ballot = { reason: SECRET, choice: luck === 2 ? 'block' : 'agree' };
  return { json: request.schemaName === 'ballot' ? ballot : defaultJson(request) };
}

function expectRoundCap(state) {
  const { maxRounds, turnStrategy } = state.settings;
  expect(
    Math.max(state.roundsCompleted, ...state.turns.map(({ round = 0 }) => round)),
    'round cap',
  ).toBeLessThanOrEqual(maxRounds);
  // Only a person's call or retry adds a turn to a round.
  const counted = state.turns.filter(
    ({ form, chosenBy, retry }) =>
      form === 'speech' && (turnStrategy === 'round-robin' ? chosenBy !== 'moderator' : !retry),
  );
  for (const { turns } of byRound(counted)) {
    expect(turns.length, 'round cap').toBeLessThanOrEqual(roster(state).length);
  }
}

function expectOneEndToEachTurn(events) {
  for (const types of [['turn.opened'], ['turn.answered', 'turn.ended']]) {
    const turnIds = events
      .filter(({ type }) => types.includes(type))
      .map(({ data }) => data.turnId);
    expect(turnIds, 'turn answered twice').toEqual([...new Set(turnIds)]);
  }
}

/** Works out from the raw events, not from the engine's rule, which ballots may be read. */
async function expectBallotsHidden({ driver, id }, stored) {
  const closed = stored.find(({ type }) => type === 'vote.closed');
  const ballots = stored.filter(
    ({ type, data }) => type === 'ballot.cast' && data.vote === closed?.data.vote,
  );
  const counted = [...new Map(ballots.map(({ seq, data }) => [data.seatId, seq])).values()];
  for (const personId of VIEWERS) {
    const { events, live } = await driver.view(id, { personId });
    const others = events.filter(({ seq, by }) => by !== personId && !counted.includes(seq));
    expect(JSON.stringify([others, live]), 'open ballot').not.toMatch(
      new RegExp(`${SECRET}|"choice":\\{"[sv]`),
    );
  }
}

async function expectFirstOutcome(room, { command, outcome }) {
  expect(await room.send(...command), 'duplicate').toEqual(outcome);
}

async function play(council, draw, reached) {
  const salt = draw(8);
  mock.reset();
  mock.reply((request) => replyTo(request, salt));
  const answers = lateAnswers((name) => openModel(name, connections));
  let room = await storedSession(prisma, council, { start: false, ports: answers.ports });
  await answers.deliverAll(room);
  const accepted = [];
  const stored = [];

  for (let step = 0; step < STEPS && room.state.phase !== 'ended'; step++) {
    const luck = draw(12);
    if (luck === 0 && accepted.length > 0) {
      await expectFirstOutcome(room, accepted[draw(accepted.length)]);
      reached('duplicate');
      continue;
    }

    const command = [...randomCommand(room.state, draw), `command-${step}`];
    try {
      accepted.push({ command, outcome: await room.send(...command) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      reached(error.id);
      continue;
    }
    await answers.arrived(room);
    if (luck <= 2) {
      // Straight after a command, so that it falls on whatever work the command began.
      const restarting = room.restart({ crash: luck === 1 });
      answers.release();
      room = await restarting;
      await answers.arrived(room);
      reached('restart');
    }
    if (draw(2) === 0) await answers.deliverAll(room);

    stored.push(...(await log.read(room.id, stored.length)));
    expect(fold(room.id, stored), 'stored log').toEqual(room.state);
    expectRoundCap(room.state);
    expectOneEndToEachTurn(stored);
    if (room.state.vote) await expectBallotsHidden(room, stored);
    expect(JSON.stringify(room.deltas), 'open ballot').not.toContain(SECRET);
  }

  await answers.deliverAll(room);
  expectOneEndToEachTurn((await room.exported()).events);
  const { termination, vote, ending, turns } = room.state;
  reached(
    termination,
    vote && 'vote',
    vote?.number > 1 && 'reworded',
    vote?.result?.verdict,
    ending?.kind,
  );
  reached(...new Set(turns.map(({ holder, status }) => `${holder.kind} ${status}`)));
  await room.stop();
  await expectProjectionsAgree(prisma, room.id, await log.read(room.id, 0));
}

test(
  'random commands from random people break none of a session’s promises',
  { timeout: 240_000 },
  async ({ annotate }) => {
    const counts = {};
    const reached = (...marks) => {
      for (const mark of marks.filter(Boolean)) counts[mark] = (counts[mark] ?? 0) + 1;
    };
    await fc.assert(
      fc.asyncProperty(councils, fc.infiniteStream(fc.noBias(fc.nat())), (council, numbers) =>
        play(council, (below) => numbers.next().value % below, reached),
      ),
      { seed: 2031, numRuns: RUNS, endOnFailure: true },
    );

    await annotate(JSON.stringify(counts));
    expect(counts.vote).toBeGreaterThan(RUNS / 2);
    expect(counts.signed).toBeGreaterThan(RUNS / 3);
    expect(MUST_REACH.filter((mark) => !counts[mark])).toEqual([]);
  },
);
