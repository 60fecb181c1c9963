import { describe, expect, test } from 'vitest';
import { flagsOn, pointsIn, sheetOf } from '@council/engine';
import { defaultJson } from '@council/testing';
import {
  aliasIn,
  answer,
  CHALLENGE,
  FAILS,
  LOGIC,
  mockedStages,
  people,
  seatIdOf,
  SYSTEMS,
  turnOf,
  writing,
} from './staged';

const { attended, unattended, play, requests, calls, sent, shown } = await mockedStages();

const FULL = { respond: 3, grounding: 1, challenge: 3, revise: 3, recheck: 1, conclusion: 1 };
const RESPONSES = ['respond ethics', 'respond logic', 'respond systems'];
const LONG_BRIEF = `${'word '.repeat(400)}Buried.`;
const digestOf = (request) => /<digest>(.*)<\/digest>/.exec(request.text)[1];

/** Flags these quotes, by model. */
const flagging = (quotes) => (request) => ({
  flags: quotes.map(([model, text]) => ({ seat: aliasIn(request, model), text })),
});
const claiming = (model, words) => ({ speech: `«respond ${model}» leads. ${words}` });

/** Lays these cells over each of the plainest challenges. */
const challenging = (cells) => (request) => ({
  challenges: defaultJson(request).challenges.map((one) => ({ ...one, ...cells })),
});

describe('the rounds', () => {
  test('take three calls a seat, two checks and the synthesis', async () => {
    play();
    const room = await unattended(CHALLENGE);
    expect(calls()).toEqual(FULL);
    expect(shown('respond', 'logic')).toEqual([]);
    expect(shown('grounding', 'checker')).toEqual(RESPONSES);
    expect(shown('recheck', 'checker').map((mark) => mark.split(' ')[0])).toEqual([
      ...Array(3).fill('challenge'),
      ...Array(3).fill('revise'),
    ]);
    expect(shown('conclusion')).toHaveLength(9);
    expect(requests().filter(({ search }) => search)).toEqual([]);
    expect(room.state.termination).toBe('Completed');
  });

  test('all nine seats take thirty', async () => {
    play();
    const question = 'panel=full Do we launch?';
    await unattended({ protocol: 'challenge', question, seats: undefined, model: 'openai/m' });
    expect(requests()).toHaveLength(30);
  });

  test('a challenger is shown one line of each other seat, and none of their challenges', async () => {
    play({
      'respond systems': {
        ...claiming('systems', 'A second sentence.'),
        flip: { text: 'A private condition.' },
      },
    });
    await unattended(CHALLENGE);
    expect(shown('challenge', 'logic')).toEqual(RESPONSES);
    expect(sent('challenge', 'logic').text).not.toMatch(/second sentence|private condition/);
    expect(sent('challenge', 'systems').text).toMatch(/second sentence[^]*private condition/);
  });

  test('a seat revises with the challenges aimed at it, and no others', async () => {
    play({
      challenge: (request) => ({
        challenges: ['logic', 'systems', 'ethics']
          .filter((model) => model !== request.model)
          .map((model) => ({
            ...defaultJson(request).challenges[0],
            seat: aliasIn(request, model),
            text: `«${request.model} on ${model}»`,
          })),
      }),
    });
    await unattended(CHALLENGE);
    expect(shown('revise', 'logic')).toEqual([
      'ethics on logic',
      'respond logic',
      'systems on logic',
    ]);
  });

  test('a seat cannot challenge itself, or one seat twice', async () => {
    play({
      'challenge logic': [(request) => challenging({ seat: aliasIn(request, 'logic') })(request)],
      'challenge ethics': [(request) => challenging({ seat: aliasIn(request, 'logic') })(request)],
    });
    await unattended(CHALLENGE);
    expect(calls().challenge).toBe(5);
    expect(sent('challenge', 'ethics').text).toContain('is listed twice');
  });

  test('the dissent register is the seats’ own words, whatever the chair writes', async () => {
    play({
      'revise ethics': { speech: 'Wait for consent.', position: 'B' },
      'revise systems': { rejects: [{ text: 'That support can cope.' }] },
      conclusion: { speech: 'All agree.' },
    });
    expect((await unattended(CHALLENGE)).record.dissent).toMatchObject([
      { name: 'Ethics', stance: 'backed “Wait”', words: 'Wait for consent.' },
      { name: 'Systems', stance: 'still rejects', words: 'That support can cope.' },
    ]);
  });
});

describe('a reply that only agrees', () => {
  test.each([{ rating: 'agrees' }, { text: 'I fully agree with this.' }])(
    'is sent back once, and then kept: %j',
    async (cells) => {
      play({ 'challenge logic': challenging(cells) });
      const room = await unattended(CHALLENGE);
      expect(calls()).toEqual({ ...FULL, challenge: 4 });
      expect(sent('challenge', 'logic').text).toContain('It only agreed.');
      expect(room.record.emptyChairs).toEqual([]);
    },
  );

  test('is not one that agrees with a reservation', async () => {
    play({ challenge: challenging({ text: 'I agree on the date, but not on the price.' }) });
    await unattended(CHALLENGE);
    expect(calls()).toEqual(FULL);
  });
});

describe('intake', () => {
  test('passes a short brief on whole, with no call', async () => {
    play();
    await unattended({ ...CHALLENGE, brief: 'Churn is 3%.' });
    expect(sent('respond', 'logic').text).toContain('<context>Churn is 3%.</context>');
    expect(calls()).toEqual(FULL);
  });

  test('condenses a long one in one more call, and nobody after it sees the brief', async () => {
    play({ intake: { speech: 'In short.', question: { text: 'Launch in March?' } } });
    const room = await unattended({ ...CHALLENGE, brief: LONG_BRIEF });
    expect(calls()).toEqual({ intake: 1, ...FULL });
    const [intake, ...rest] = requests().map(({ text }) => text);
    expect(intake).toContain('Buried.');
    for (const text of rest) {
      expect(text).toMatch(/<question>Launch in March\?<[^]*<context>In short\.</);
      expect(text).not.toContain('Buried.');
    }
    expect(room.record.gaps.join()).toContain('the chair’s summary');
  });

  test('falls back on the brief’s first 400 words, and says so', async () => {
    play({ intake: { speech: LONG_BRIEF } });
    const room = await unattended({ ...CHALLENGE, brief: LONG_BRIEF });
    expect(calls()).toEqual({ intake: 2, ...FULL });
    expect(sent('respond', 'logic').text).not.toContain('Buried.');
    expect(room.record.gaps.join()).toContain('only the first 400 words');
  });

  test('waits for the moderator, who can edit the context', async () => {
    play();
    const room = await attended({ ...CHALLENGE, brief: LONG_BRIEF });
    expect([room.state.pause, calls()]).toEqual([{ reason: 'context' }, { intake: 1 }]);
    expect(await room.refusal('moderator', 'context.edit', { text: LONG_BRIEF })).toContain('400');
    expect(await room.refusal('decider', 'context.edit', { text: 'Mine.' })).toMatch(
      /^not-allowed/,
    );
    await room.when('moderator', 'context.edit', { text: 'Edited.' });
    expect(sent('respond', 'logic').text).toContain('<context>Edited.</context>');
    expect(room.state.phase).toBe('motion');
  });
});

describe('the grounding checks', () => {
  const CLAIM = claiming('logic', 'Acme grew **40%** in  2029.');

  test('flag what a seat wrote, drop what it did not, and remove nothing', async () => {
    play({
      'respond logic': CLAIM,
      grounding: flagging([
        ['logic', '“grew 40% in 2029”'],
        ['logic', 'Acme shrank'],
        ['ethics', 'Acme grew'],
      ]),
    });
    const room = await unattended(CHALLENGE);
    const response = room.state.turns.find(({ speech }) => speech?.includes('Acme'));
    expect(response.speech).toBe(CLAIM.speech);
    expect(flagsOn(room.state, response.id)).toMatchObject([{ text: 'grew **40%** in  2029' }]);
    const request = sent('challenge', 'systems');
    expect(digestOf(request)).toBe(
      `Unsupported claims: ${aliasIn(request, 'logic')}, “grew **40%** in  2029”`,
    );
  });

  test.each([
    [{}, 'none flagged', true],
    [{ grounding: FAILS, recheck: FAILS }, 'not checked', false],
  ])('always leave a line in the digest: %#', async (replies, line, checked) => {
    play(replies);
    const room = await unattended(CHALLENGE);
    for (const request of [sent('challenge', 'logic'), sent('revise', 'logic'), sent('conclusion')])
      expect(digestOf(request)).toBe(`Unsupported claims: ${line}`);
    expect(room.record).toMatchObject({ grounding: { checked, flags: [] }, emptyChairs: [] });
    expect(calls()).toEqual(FULL);
  });

  test('carry into the conclusion the flags that still stand', async () => {
    play({
      'respond logic': claiming('logic', 'Acme grew. Bolt shrank.'),
      grounding: flagging([
        ['logic', 'Acme grew'],
        ['logic', 'Bolt shrank'],
      ]),
      'revise logic': { speech: 'Still, Acme grew.' },
      'revise ethics': { speech: '«revise ethics» Cole resigned.' },
      recheck: flagging([['ethics', 'Cole resigned']]),
    });
    const { record } = await unattended(CHALLENGE);
    expect(record.grounding.flags.map(({ text }) => text)).toEqual(['Acme grew', 'Cole resigned']);
    expect(digestOf(sent('conclusion'))).toMatch(/“Acme grew”.*“Cole resigned”/);
  });

  const manyFlags = () => ({
    'respond logic': claiming('logic', 'One. Two. Three.'),
    grounding: [flagging(['One', 'Two', 'Three'].map((quote) => ['logic', quote]))],
  });

  test('that flag much prompt the moderator, and a better context has the seats answer again', async () => {
    play(manyFlags());
    const room = await attended(CHALLENGE);
    expect(room.state.pause).toEqual({ reason: 'many-flags' });
    await room.when('moderator', 'context.edit', { text: 'One, two and three.' });
    expect(calls()).toEqual({ ...FULL, respond: 6, grounding: 2 });
    expect(shown('respond', 'ethics')).toEqual([]);
    expect(room.record.grounding).toEqual({ checked: true, flags: [] });
  });

  test('that flag much repeat nothing if the moderator goes on', async () => {
    play(manyFlags());
    await (await attended(CHALLENGE)).when('moderator', 'floor.resume');
    expect(calls()).toEqual(FULL);
  });
});

describe('quick', () => {
  const QUICK = { ...CHALLENGE, checker: undefined, settings: { depth: 'quick' } };
  const differing = (request) => ({
    takes: Object.fromEntries(
      Object.keys(defaultJson(request).takes).map((key) => [
        key,
        { text: 'A take.', position: key },
      ]),
    ),
  });

  test('is one call with a take for each seat, labelled as one model’s work', async () => {
    play({ conclusion: differing });
    const { state, record } = await unattended(QUICK);
    expect(calls()).toEqual({ conclusion: 1 });
    expect(pointsIn(state.conclusion, 'takes')).toHaveLength(3);
    expect(record.gaps.join()).toContain('one model’s work');
    expect(record).toMatchObject({ grounding: { checked: false }, emptyChairs: [] });
    expect(record.board.flatMap(({ backers }) => backers)).toEqual([]);
  });

  test.each([
    [{}, 2],
    [{ convergence: [{ text: 'They converge.' }] }, 1],
  ])('sends back takes that are all alike, unless it says so: %#', async (conclusion, count) => {
    play({ conclusion });
    await unattended(QUICK);
    expect(calls()).toEqual({ conclusion: count });
  });

  test('has each seat give its own take to a person in the chair', async () => {
    play();
    const room = await attended({ ...QUICK, chair: { person: true } }, { start: false });
    await room.when('chair', 'seat.take', { seatId: 'chair' });
    await room.when('moderator', 'session.start');
    await answer(room, 'Chair', {
      speech: 'So.',
      recommendation: 'Launch.',
      confidence: { rating: 'low' },
    });

    expect(
      requests()
        .map(({ model }) => model)
        .toSorted(),
    ).toEqual(['ethics', 'logic', 'systems']);
    expect(sent('respond', 'logic').text).toContain('at most 80 words');
    expect(room.state).toMatchObject({ phase: 'motion', termination: 'Completed' });
    expect(room.record).toMatchObject({ caveat: undefined, grounding: { checked: false } });
  });

  test('never writes a person’s take for them', async () => {
    play({ conclusion: differing });
    const room = await attended({ ...QUICK, seats: [LOGIC, SYSTEMS, ...people('Ethics')] });
    await answer(room, 'Ethics', { speech: '«respond person»' });
    expect([calls(), shown('conclusion')]).toEqual([{ conclusion: 1 }, ['respond person']]);
    expect(pointsIn(room.state.conclusion, 'takes')).toHaveLength(2);
    expect(room.state.stages.map(({ title }) => title)).toEqual(['Respond']);
  });
});

describe('with people', () => {
  test.each([
    ['Ethics', 'standard', /your first sentence\.\s+Argue from .* who is harmed/],
    ['Ethics', 'quick', /all are in\.\s+Argue from/],
    ['A colleague', 'standard', /your first sentence\.$/],
  ])('%s is told only what holds for their seat, at %s depth', async (name, depth, task) => {
    play();
    const council = { protocol: 'challenge', seats: [LOGIC, SYSTEMS], settings: { depth } };
    const room = await attended(
      name === 'Ethics' ? { ...council, seats: [LOGIC, { name, person: true }] } : council,
      { start: false },
    );
    if (name !== 'Ethics') await room.when('moderator', 'seat.take');
    const { state } = await room.when('moderator', 'session.start');
    const turn = state.turns.find(({ holder }) => holder.kind === 'person');
    expect(sheetOf(state, turn).task).toMatch(task);
  });

  test('a seat gives a reason, one challenge and a revised position, and is never sent back', async () => {
    play();
    const room = await attended({ ...CHALLENGE, seats: [LOGIC, SYSTEMS, ...people('Ethics')] });
    await answer(room, 'Ethics', { speech: 'Ask first.', newOption: 'Pilot it' });
    expect(sent('challenge', 'logic').text).toContain('<option id="C">Pilot it</option>');

    const [challenges] = sheetOf(room.state, turnOf(room, 'Ethics')).fields;
    expect(challenges.cells.map(({ name }) => name)).toEqual(['seat', 'strongest', 'text']);
    const seat = seatIdOf(room, 'Logic');
    await answer(room, 'Ethics', { challenges: [{ seat, text: 'I agree.' }] });
    expect(sent('revise', 'logic').text).toContain('I agree.');
    await answer(room, 'Ethics', { speech: 'Still ask.', rejects: [{ text: 'Haste.' }] });
    expect(room.record.dissent.map(({ words }) => words)).toEqual(['Ask first.', 'Haste.']);
    expect(calls()).toEqual({ ...FULL, respond: 2, challenge: 2, revise: 2 });
  });

  test('a person who checks is told of a quote that the seat never wrote', async () => {
    play({ 'respond logic': claiming('logic', 'Acme grew.') });
    const room = await attended({ ...CHALLENGE, checker: { person: true } }, { start: false });
    await room.when('checker', 'seat.take', { seatId: 'checker' });
    await room.when('moderator', 'session.start');
    expect(writing(room)).toEqual(['grounding Checker']);

    const flags = (text) => ({ flags: [{ seat: seatIdOf(room, 'Logic'), text }] });
    const mistyped = { turnId: room.turn.id, answer: flags('Acme grows') };
    expect(await room.refusal('checker', 'turn.answer', mistyped)).toContain('flags[0].text');
    await answer(room, 'Checker', flags('Acme grew'));
    expect(digestOf(sent('challenge', 'ethics'))).toContain('“Acme grew”');
  });
});

test('a trivial question gets one direct answer, and no council', async () => {
  play();
  const room = await unattended({
    protocol: 'auto',
    question: 'What is 12 * 12?',
    options: [],
    seats: undefined,
  });
  expect(calls()).toEqual({ conclusion: 1 });
  expect(room.record.gaps.join()).toContain('no council sat');
});
