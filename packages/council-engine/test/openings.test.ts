import { describe, expect, test } from 'vitest';
import {
  councilSeats,
  fold,
  owesOpening,
  seatName,
  timelineOf,
  toMarkdown,
  toTranscript,
} from '../src';
import { EVERYONE, readersOf } from './readers';
import { given } from './room';

const FRAMING = { question: 'Do we launch usage pricing in March?', options: ['Launch', 'Wait'] };

const lobby = (council = {}) =>
  given({ meeting: { openings: true }, ...council }, { start: false });
const file = (room, who, speech, fields = {}) =>
  room.when(who, 'opening.file', { answer: { speech, ...fields } });
const start = (room) => room.when('moderator', 'session.start');
const backers = ({ record, state }) =>
  record.board.map((standing) => standing.backers.map(({ seatId }) => seatName(state, seatId)));
const owing = ({ state }) =>
  councilSeats(state).flatMap((seat) => (owesOpening(state, seat) ? seat.name : []));

describe('a sealed opening', () => {
  const SEALED = { position: 'B', confidence: 'high', changeMyMind: 'A signed waiver.' };

  test('reaches its author alone until the start, and then everyone', async () => {
    const room = await file(await lobby(), 'legal', 'The contracts forbid it.', SEALED);
    for (const words of ['The contracts forbid it.', 'A signed waiver.', '"high"']) {
      expect(await readersOf(room, words)).toEqual(['legal']);
    }
    expect(backers(room)).toEqual([[], []]);
    expect(toMarkdown(room.state, 'all') + JSON.stringify(toTranscript(room.state))).not.toMatch(
      /forbid|waiver/,
    );

    await start(room);
    expect(await readersOf(room, 'A signed waiver.')).toEqual(EVERYONE);
    expect(backers(room)).toEqual([[], ['Legal']]);
    expect(toMarkdown(room.state, 'all')).toMatch(/### Openings[^]*forbid it[^]*A signed waiver/);
    expect(toTranscript(room.state)).toMatchObject({
      openings: [{ speaker: 'Legal', content: 'The contracts forbid it.' }],
      rounds: [],
    });
  });

  test('has a stub of the same shape, whatever it says', async () => {
    const room = await file(await lobby(), 'legal', 'No.', SEALED);
    await file(await file(room, 'sales', 'Unsure.'), 'finance', 'Neither.', { newOption: 'Pilot' });
    const { events } = await room.driver.view(room.id, { personId: 'moderator' });
    const shapes = events
      .filter(({ type }) => type === 'turn.answered')
      .map(({ parts, data }) => [...Object.keys(parts), ...Object.keys(data)].join());
    expect(shapes).toEqual(Array(3).fill('speech,position,proposal,changeMyMind,turnId'));
    expect(owing({ state: fold(room.id, events) })).toEqual([]);
  });

  test('that was replaced stays hidden for good', async () => {
    const room = await file(await lobby(), 'legal', 'First thought.', { position: 'B' });
    await start(await file(room, 'legal', 'Second thought.', { position: 'A' }));
    expect(await readersOf(room, 'First thought.')).toEqual(['legal']);
    expect(room.record.declarations).toMatchObject([{ optionId: 'A', changedFrom: undefined }]);
  });

  test('that was left behind does not stop its author from filing late', async () => {
    const room = await file(await lobby(), 'legal', 'First.');
    await start(await room.when('legal', 'seat.leave', { seatId: 's2' }));
    await room.when('moderator', 'seat.give', { personId: 'legal', seatId: 's2' });
    expect(await readersOf(await file(room, 'legal', 'Back again.'), 'Back again.')).toEqual(
      EVERYONE,
    );
  });

  test('is not passed on with its seat', async () => {
    const room = await file(await lobby(), 'legal', 'Between us.');
    await room.when('moderator', 'seat.leave', { seatId: 's2' });
    await room.when('observer', 'seat.take', { seatId: 's2' });
    expect(owing(room)).toContain('Legal');
    expect(await readersOf(await start(room), 'Between us.')).toEqual(['legal']);
  });

  test('stays sealed in a session that is closed before it starts', async () => {
    const room = await (
      await file(await lobby(), 'legal', 'Between us.')
    ).when('moderator', 'session.close');
    expect(await readersOf(room, 'Between us.')).toEqual(['legal']);
    expect(room.record.gaps).toEqual(['Openings that were filed and never revealed: Legal.']);
  });

  test('proposes an option only once it is revealed, and two that agree share one', async () => {
    const room = await file(await lobby(), 'legal', 'Slowly.', {
      newOption: 'Pilot first',
      confidence: 'low',
    });
    await file(room, 'sales', 'Yes.', { newOption: 'pilot  FIRST' });
    expect(await readersOf(room, 'Pilot first')).toEqual(['legal']);
    await start(room);
    expect(room.record.board[2]).toMatchObject({
      option: { label: 'Pilot first' },
      backers: [{ seatId: 's2', confidence: 'low' }, { seatId: 's3' }],
    });
  });

  test('needs a seat, a reason and a listed option', async () => {
    const room = await lobby();
    const refusal = (who, answer) => room.refusal(who, 'opening.file', { answer });
    expect(await refusal('observer', { speech: 'Me too.' })).toMatch('Take a seat');
    expect(await refusal('legal', { position: 'A' })).toBe('bad-input: speech: is required');
    expect(await refusal('legal', { speech: 'Hm.', position: 'Q' })).toMatch('bad-input: position');
  });
});

describe('the reveal', () => {
  test('names the missing, and waits for the moderator before the first turn', async () => {
    const room = await start(await file(await lobby(), 'legal', 'No.'));
    expect(room.state.phase).toBe('openings');
    expect(room.floor).toBeUndefined();
    expect(room.record.gaps).toEqual(['No opening was filed by Finance, Sales.']);
    expect((await room.when('moderator', 'discussion.open')).floor).toBe('Finance');
  });

  test('is passed over when nobody filed', async () => {
    expect((await start(await lobby())).floor).toBe('Finance');
  });

  test('can be enough to conclude on, and its dissent stands in the opening’s words', async () => {
    const room = await file(await lobby(), 'legal', 'The contracts forbid it.', { position: 'B' });
    for (const who of ['finance', 'sales']) await file(room, who, 'Yes.', { position: 'A' });
    await (await start(room)).when('moderator', 'discussion.open');
    await room.when('moderator', 'floor.conclude');
    expect(room.state.conclusion.optionId).toBe('A');
    expect(room.record.dissent).toMatchObject([
      { name: 'Legal', words: 'The contracts forbid it.' },
    ]);
  });

  test('leaves a first opening to be filed late, marked so, and no opening to be changed', async () => {
    const room = await start(await file(await lobby(), 'legal', 'No.'));
    await file(room, 'sales', 'Sorry.', { position: 'A' });
    expect(await readersOf(room, 'Sorry.')).toEqual(EVERYONE);
    expect(room.record.gaps).toEqual([
      'No opening was filed by Finance.',
      'Openings filed after the reveal, and so not independent: Sales.',
    ]);
    const order = timelineOf(room.state).flatMap(({ turn }) => turn?.speech ?? []);
    expect(order).toEqual(['No.', 'Sorry.']);
    for (const who of ['legal', 'sales']) {
      expect(await room.refusal(who, 'opening.file', { answer: { speech: 'Again.' } })).toMatch(
        'can no longer be filed or changed',
      );
    }
  });
});

describe('editing the question in the lobby', () => {
  const reframe = (room, changes) =>
    room.when('moderator', 'session.reframe', { ...FRAMING, ...changes });

  test.each([
    { question: 'Do we launch in April?' },
    { brief: 'Metering is 4% out.' },
    { criteria: ['Churn'] },
    { attachments: [{ name: 'notes.txt', text: 'Metering is 4% out.' }] },
    { options: ['Launch', 'Wait', 'Pilot'] },
  ])('%j makes openings stale until they are filed again', async (changes) => {
    const room = await lobby();
    for (const who of ['finance', 'legal', 'sales'])
      await file(room, who, 'Yes.', { position: 'A' });
    expect(owing(await reframe(room, changes))).toEqual(['Finance', 'Legal', 'Sales']);
    for (const who of ['finance', 'sales']) await file(room, who, 'Still yes.', { position: 'A' });
    expect((await start(room)).record.gaps).toEqual([
      'Openings written before the question, options or brief were last edited: Legal.',
    ]);
    expect(backers(room)[0]).toHaveLength(3);
  });

  test('does not hand a withdrawn option’s backers to the one in its place', async () => {
    const room = await file(await lobby(), 'legal', 'Wait.', { position: 'B' });
    await start(await reframe(room, { options: ['Launch', 'Never'] }));
    expect(room.state.options.map(({ id }) => id)).toEqual(['A', 'C']);
    expect(backers(room)).toEqual([[], []]);
  });

  test('is refused if nothing changed, past the brief’s limit, and after the start', async () => {
    const room = await lobby();
    expect(await room.refusal('moderator', 'session.reframe', FRAMING)).toMatch(
      'Nothing was changed',
    );
    const half = 'x'.repeat(100_001);
    const long = { ...FRAMING, brief: half, attachments: [{ name: 'a.txt', text: half }] };
    expect(await room.refusal('moderator', 'session.reframe', long)).toBe(
      'bad-input: attachments: bring the brief to 200,002 characters; the limit is 200,000',
    );
    await start(room);
    expect(await room.refusal('moderator', 'session.reframe', FRAMING)).toMatch('wrong-phase');
    expect(await room.refusal('moderator', 'rule.set', { rule: 'consent' })).toMatch('wrong-phase');
  });

  test('can mend a quorum that the room cannot reach', async () => {
    const room = await lobby({ decision: { rule: 'majority', quorum: 5 } });
    expect(await room.refusal('moderator', 'session.start')).toMatch('a quorum of 5');
    await start(await room.when('moderator', 'rule.set', { rule: 'consent' }));
    expect(room.state).toMatchObject({ phase: 'deliberating', rule: 'consent', quorum: undefined });
  });
});
