import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import {
  aiModerator,
  awaitingCheck,
  awaitingGoAhead,
  canRetry,
  Command,
  discussion,
  fold,
  openStage,
  openTurns,
  Refusal,
  seatsIn,
  sheetOf,
  speakers,
  toMarkdown,
  waitingQuestions,
} from '../src';
import { asModerator } from '../src/floor/conclusion-form';
import { conclusionFormIn, formOf } from '../src/protocols/registry';
import { given, people, SIGNATURE } from './room';

const RUNS = process.env.COUNCIL_TEST_THOROUGH ? 10 : 5;
const STEPS = 400;
const PEOPLE = ['finance', 'legal', 'late', 'moderator', 'decider'];
const TYPES = Command.options.map(({ shape }) => shape.type.value);
/** Drawn seldom, or few meetings would get far. */
const HASTY = [
  'stage.close',
  'session.close',
  'floor.conclude',
  'vote.open',
  'seat.remove',
  'person.remove',
];
const LIKELY = {
  lobby: ['opening.file'],
  openings: ['openings.reveal', 'opening.file'],
  deliberating: ['floor.advance', 'floor.resume', 'floor.call', 'turn.answer', 'question.put'],
};

const common = {
  seats: fc.shuffledSubarray(
    [
      ...people('Finance', 'Legal'),
      { name: 'Sales', model: 'openai/a' },
      { name: 'Risk', model: 'openai/b' },
    ].map((seat) => ({ ...seat, charter: 'A lens.' })),
    { minLength: 2, maxLength: 4 },
  ),
  meeting: fc.record({ openings: fc.boolean(), pace: fc.constantFrom('flow', 'go-ahead') }),
};

const panels = fc.record({
  ...common,
  moderator: fc.constantFrom({}, { model: 'openai/c' }),
  settings: fc.record({
    maxRounds: fc.integer({ min: 1, max: 2 }),
    turnStrategy: fc.constantFrom('round-robin', 'moderator-directed'),
    termination: fc.constantFrom(
      { type: 'max-rounds' },
      { type: 'consensus' },
      { type: 'moderator-decision' },
    ),
  }),
});

const staged = fc.record({
  ...common,
  protocol: fc.constantFrom('collaborate', 'debate', 'challenge'),
  seats: common.seats.map((seats) => seats.slice(0, 3)),
  chair: fc.constantFrom({}, { person: true }),
  brief: fc.constantFrom('Short.', 'word '.repeat(401)),
});

const plans = fc.record({
  ...common,
  protocol: fc.constant('plan'),
  settings: fc.record({
    mode: fc.constantFrom('majority', 'strict-quorum', 'best-available'),
    drafts: fc.integer({ min: 1, max: 3 }),
    similarityThreshold: fc.constant(1),
  }),
});

const RULED = {
  brief: 'Capacity used if accepted: 95%',
  rules: { set: 'back-office', model: 'openai/r' },
};
const ruled = fc.oneof(
  fc.oneof(panels, staged).map((council) => ({ ...council, ...RULED })),
  fc
    .record({ meeting: common.meeting, chair: fc.constantFrom({}, { person: true }) })
    .map((council) => ({
      ...council,
      ...RULED,
      protocol: 'review',
      seats: people('Finance', 'Legal'),
    })),
);

/** Something that fits a JSON schema, more often than not. */
function fitting(schema, luck) {
  const { enum: choices, type, properties, items, minItems = 0 } = schema.anyOf?.[0] ?? schema;
  if (choices) return choices[luck % choices.length];
  if (schema.anyOf) return null;
  if (type === 'boolean') return luck === 1;
  if (type === 'number') return luck;
  if (type === 'array')
    return Array.from({ length: minItems || luck % 2 }, (_, at) => fitting(items, luck + at));
  if (type !== 'object') return 'Words.';
  return Object.fromEntries(
    Object.entries(properties).map(([name, field]) => [name, fitting(field, luck)]),
  );
}

/** Answers at once and from the request alone: what is tested here is the floor, not a provider. */
const model = {
  contextTokens: 100_000,
  cost: () => 1_000,
  async call({ schema: { json }, prompt }) {
    const luck = prompt.length % 7;
    const failure = luck === 0 ? { cause: 'provider-error' } : undefined;
    return { text: JSON.stringify(fitting(json, luck)), usage: { input: 1, output: 1 }, failure };
  },
};

const filledIn = (form, state, turn, luck) =>
  fitting(z.toJSONSchema(form.schema(state, turn)), luck);

/** Any command, with whichever of these fields it takes, from someone who may well be entitled. */
function randomCommand(state, draw, step) {
  const one = (items) => items[draw(items.length || 1)];
  const drawn = draw(4) === 0 ? one(LIKELY[state.phase] ?? TYPES) : one(TYPES);
  const type = HASTY.includes(drawn) && draw(3) > 0 ? 'turn.answer' : drawn;
  const turn = one(
    type === 'turn.retry' ? state.turns.filter((t) => canRetry(state, t)) : openTurns(state),
  );
  const option = () => one(state.options)?.id ?? 'A';
  const speech = { speech: 'My view.', position: option() };
  const answers = {
    'opening.file': () => ({ speech: `Sealed ${step}.`, newOption: `Idea ${draw(3)}` }),
    'conclusion.write': () => filledIn(conclusionFormIn(state), state, asModerator(state), draw(7)),
    'turn.answer': () =>
      turn &&
      sheetOf(state, turn) && {
        ...filledIn(formOf(state, turn), state, turn, draw(7)),
        speech: turn.sealed ? `Sealed ${step}.` : 'Words.',
      },
  };
  const values = {
    ...SIGNATURE,
    ...speech,
    question:
      type === 'session.reframe' ? `Question ${step}?` : (one(waitingQuestions(state))?.seq ?? 0),
    options: ['Launch', `Wait ${draw(2)}`],
    answer: answers[type]?.() ?? speech,
    stage: openStage(state)?.seq ?? 0,
    seatId:
      type === 'floor.advance' ? awaitingGoAhead(state)?.seatId : one([...state.seats, {}]).id,
    turnId: turn?.id,
    personId: one(PEOPLE),
    office: one(['moderator', 'decider']),
    name: `Seat ${step}`,
    model: one(['openai/a', 'openai/spare']),
    label: `Option ${step}`,
    optionId: option(),
    into: option(),
    to: draw(4),
    muted: draw(2) === 0,
    closed: draw(3) === 0,
    raised: draw(3) > 0,
    wantsSeat: true,
    pace: one(['flow', 'go-ahead']),
    minutes: 25,
    turnSeconds: one([30, null]),
    onTime: 'skip',
    seconds: 30,
    costCap: one([null, null, 0.005]),
    text: 'Why?',
    facts: { supplier_sla_in_place: one([true, false, null]) },
    motion: `Motion ${draw(2)}.`,
    vote: state.vote?.number ?? 1,
    choice: one(['agree', 'block']),
    reason: 'Because.',
  };
  const { shape } = Command.options[TYPES.indexOf(type)];
  const fields = Object.fromEntries(Object.entries(values).filter(([name]) => name in shape));
  const byAnyone =
    /^(seat\.take|opening|remark|position|hand|question\.ask|ballot|person\.knock|office\.take)/.test(
      type,
    );
  const who = { 'turn.answer': turn?.holder.personId, 'decision.sign': state.deciderId }[type];
  return [who ?? (byAnyone ? one(PEOPLE) : state.moderatorId), type, fields];
}

/** With the floor free, there must be a reason that the room can give for it. */
function isStuck(state) {
  if (state.phase !== 'deliberating' || state.pause || openTurns(state).length > 0) return false;
  if (speakers(state).length === 0 || awaitingGoAhead(state)) return false;
  const stage = openStage(state);
  if (stage && seatsIn(state, stage).every(({ muted }) => muted)) return false;
  if (state.settings.turnStrategy === 'round-robin') return true;
  const last = discussion(state).at(-1);
  return Boolean(aiModerator(state)) && speakers(state).some(({ id }) => id !== last?.seatId);
}

async function expectSameAfterRestart(room) {
  const { state, elapsedMs } = room;
  const restarted = Object.assign(await room.restart(), { elapsedMs });
  expect((await restarted.settle()).state).toEqual(state);
  return restarted;
}

async function play(council, draw, accepted, reached) {
  let room = await given(council, { start: false, ports: { openModel: async () => model } });
  for (let step = 0; step < STEPS && !room.state.ending; step++) {
    const command = randomCommand(room.state, draw, step);
    room.whereabouts = { moderator: { awaySeconds: 120 * draw(2) } };
    try {
      await room.when(...command);
      accepted.add(command[1]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      continue;
    }
    if (draw(8) === 0) await room.wait(30);
    if (draw(12) === 0) room = await expectSameAfterRestart(room);
    expect(isStuck(room.state), 'stuck').toBe(false);
    const unchecked = room.state.phase === 'motion' ? awaitingCheck(room.state) : [];
    expect(unchecked, 'unchecked').toEqual([]);
    expect(
      discussion(room.state).filter(({ status, stage }) => status === 'open' && !stage).length,
      'two speakers',
    ).toBeLessThan(2);
  }

  // Worked out from the raw events: an opening is public if it was late or a reveal names it, and a
  // draft once its stage has closed.
  const stored = await room.log.read(room.id, 0);
  const closed = stored.findLast(({ type }) => type === 'stage.closed')?.seq ?? 0;
  const shown = stored.flatMap(
    ({ data, seq }) =>
      data.turnIds ?? (data.late || (data.stage && seq < closed) ? data.turnId : []),
  );
  const secrets = stored
    .filter(({ type, data }) => type === 'turn.answered' && !shown.includes(data.turnId))
    .flatMap(({ parts }) => /^Sealed.*/.exec(parts.speech?.value) ?? []);
  const { events } = await room.driver.view(room.id, { personId: 'stranger' });
  const markdown = toMarkdown(room.state, 'all');
  expect(toMarkdown(fold(room.id, events), 'all'), 'an observer’s record').toBe(markdown);
  expect(secrets.filter((secret) => (JSON.stringify(events) + markdown).includes(secret))).toEqual(
    [],
  );
  for (const { name } of room.state.stages) reached.add(name);
  await room.stop();
}

test('no order of acts stalls the floor, seats two speakers, or leaks what is sealed', async () => {
  const [accepted, reached] = [new Set(), new Set()];
  const families = [
    [panels, []],
    [staged, ['improve', 'attack', 'recheck']],
    [plans, ['replan', 'revision']],
    [ruled, ['read', 'explain']],
  ];
  for (const [councils, wanted] of families) {
    // Each new command changes every draw, so it plays on until the late stages have come up.
    let runs = 0;
    const unreached = () => wanted.filter((name) => !reached.has(name));
    await fc.assert(
      fc.asyncProperty(
        councils,
        fc.infiniteStream(fc.noBias(fc.nat())),
        async (council, numbers) => {
          if (runs++ >= RUNS && unreached().length === 0) return;
          await play(council, (below) => numbers.next().value % below, accepted, reached);
        },
      ),
      { seed: 2031, numRuns: 100, endOnFailure: true },
    );
    expect(unreached()).toEqual([]);
  }
  expect(accepted.size).toBeGreaterThan(TYPES.length * 0.8);
}, 120_000);
