import { describe, expect, test } from 'vitest';
import {
  fold,
  LIMITS,
  parseOrRefuse,
  planRedaction,
  recordOf,
  redaction,
  toMarkdown,
  toTranscript,
  Unwanted,
  verifyLog,
} from '../src';
import { challenge, collaborate, debate } from './exports-histories';
import { sit } from './exports-sitting';
import { given, people, person, Room, SIGNATURE, signer } from './room';

const ADMIN = person('admin');
const passage = (words) => ({ kind: 'passage', passage: words });

async function redact(room, unwanted, reason = 'It is private.', admin = ADMIN) {
  await room.driver.amend(room.id, admin, redaction(parseOrRefuse(Unwanted, unwanted), reason));
  return room.settle();
}

/** An ended session in which Finance, Legal and Sales said these things. */
async function heard(...speeches) {
  const room = await given({ settings: { maxRounds: 1 } });
  await room.say(...speeches);
  return room.when('moderator', 'session.close', { reason: 'Enough.' });
}

const said = ({ state }) => state.turns.flatMap(({ speech }) => speech ?? []);
const stored = async (room) => JSON.stringify(await room.log.read(room.id, 0));

describe('redacting a passage', () => {
  test('takes it out of every part that holds it, on the record, and the chain verifies', async () => {
    const room = await given({ brief: 'Acme pays £9,000 a month.', settings: { maxRounds: 1 } });
    await room.say({ speech: 'Since Acme pays £9,000, launch.', position: 'A' }, 'Yes.', 'No.');
    await room.openVote();
    await room.cast('legal', 'block', 'Acme pays £9,000 under a contract.');
    await room.vote();
    await room.when('decider', 'decision.sign', { ...SIGNATURE, reason: 'So.' });

    await redact(room, passage('Acme pays £9,000'), 'That Acme pays £9,000 is under an NDA.');

    expect(await stored(room)).not.toMatch(/Acme|9,000/);
    expect(room.state.brief).toBe('[removed] a month.');
    expect(room.record.dissent).toMatchObject([{ words: '[removed] under a contract.' }]);
    expect(room.state.conclusion.reasoning).toContain('Since [removed], launch.');
    expect(room.record.gaps).toContain(
      'The admin redacted a passage in 3 places on 2031-03-14. The reason given: “That [removed] is under an NDA.”',
    );
    const log = await room.exported();
    expect(verifyLog(log, signer.publicKey)).toMatchObject({ intact: true, redacted: 3 });
    expect(fold(room.id, log.events)).toEqual(room.state);
  });

  test('can be done again to what an earlier one left', async () => {
    const room = await heard('Call Ida on 555 0100, or it is removed.');
    for (const words of ['555 0100', 'Ida', 'removed']) await redact(room, passage(words));
    expect(said(room)).toEqual(['Call [removed] on [removed], or it is [removed].']);
    expect(await stored(room)).not.toMatch(/Ida|0100 /);
    expect(verifyLog(await room.exported())).toMatchObject({ intact: true, redacted: 3 });
  });

  test.each([
    ['as the page shows it', 'We **owe**  O’Neil\n40.', "we owe O'Neil 40", '[removed].'],
    ['in whole words', 'Ann, Anna and 142 or 42.', 'Ann', '[removed], Anna and 142 or 42.'],
    ['in whole numbers', '142 or 42.', '42', '142 or [removed].'],
    ['in its own case, if one word', 'Will will go.', 'Will', '[removed] will go.'],
    ['with its accent in either form', 'Ask Jose\u0301.', 'José', 'Ask [removed].'],
    ['behind an Arabic prefix', 'قال وليلى نعم', 'ليلى', 'قال و[removed] نعم'],
    ['in a script with no spaces', '田中さんに聞く', '田中', '[removed]さんに聞く'],
    ['as text, and no pattern', 'a.c (b+) abc', 'a.c (b+)', '[removed] abc'],
    [
      'at the limit',
      `${'Word '.repeat(900)}end`,
      `${'Word '.repeat(799)}end`,
      `${'Word '.repeat(101)}[removed]`,
    ],
  ])('finds it %s', async (_how, speech, words, left) => {
    expect(said(await redact(await heard(speech), passage(words)))).toEqual([left]);
  });

  test('finds a seat’s name where its critic wrote an alias', async () => {
    const { driver, state } = await challenge();
    const words = 'Systems has not priced a wrong invoice';
    expect(toMarkdown(await state(), 'all')).toContain(words);
    await driver.amend('session-1', ADMIN, redaction(passage(words), 'Rude.'));
    expect(toMarkdown(await state(), 'all')).not.toContain(words);
  });

  test('erases whole what was never revealed, and tells nothing of it', async () => {
    const room = await given({ brief: 'Of Acme.', meeting: { openings: true } }, { start: false });
    await room.when('legal', 'opening.file', { answer: { speech: 'Acme will sue.' } });
    await room.when('moderator', 'session.close', { reason: 'Enough.' });

    const before = await stored(room);
    await redact(room, passage('will sue'));
    expect(await stored(room)).toBe(before);

    const session = await room.driver.whole(room.id);
    expect(planRedaction(session, passage('Acme')).places).toEqual([
      { before: 'Of ', found: 'Acme', after: '.' },
    ]);
    await redact(room, passage('Acme'));
    expect(await stored(room)).not.toMatch(/Acme|will sue/);
  });

  test('reaches another node that has the session in hand', async () => {
    const room = await heard('Call 555 0100.');
    const other = await new Room(room.options).settle();
    await redact(room, passage('555 0100'));
    expect(said(await other.settle())).toEqual(['Call [removed].']);
    expect(JSON.stringify(await other.driver.view(room.id, {}))).not.toContain('555 0100');
  });

  test('waits until the session has ended', async () => {
    await expect(redact(await given(), passage('March'))).rejects.toThrow('Close it first');
  });

  test.each([
    [' ', 'passage: is required'],
    ['**…', 'passage: must hold more than punctuation'],
    ['a'.repeat(LIMITS.passage + 1), 'the limit is 4,000'],
  ])('refuses what is no passage', (words, message) => {
    expect(() => parseOrRefuse(Unwanted, passage(words))).toThrow(message);
  });
});

describe('erasing a name', () => {
  const name = (personId, ...spellings) => ({ kind: 'name', personId, spellings });

  async function withNamesakes() {
    const room = await given(
      { seats: people('Legal'), settings: { maxRounds: 1 } },
      { start: false },
    );
    for (const id of ['one', 'two']) {
      await room.when({ id, name: 'Ida Berg', guest: true }, 'seat.take');
    }
    await room.when('moderator', 'session.start');
    await room.say('Ida Berg is right, and Ida knows.');
    return room.when('moderator', 'session.close', { reason: 'Enough.' });
  }

  test('takes it from the person and from what others said, and leaves a namesake theirs', async () => {
    const room = await redact(await withNamesakes(), name('one', 'Ida'));
    const names = Object.fromEntries(room.state.people.map((one) => [one.id, one.name]));
    expect(names).toMatchObject({ one: '[removed]', two: 'Ida Berg' });
    expect(said(room)).toEqual(['[removed] is right, and [removed] knows.']);
    expect(room.record.gaps.at(-1)).toMatch('The admin erased a person’s name in 3 places');
  });

  test('does not write it back when it is the admin’s own', async () => {
    const room = await heard('Ask The admin.');
    await redact(room, name('admin', 'The admin'));
    expect(await stored(room)).not.toContain('The admin');
  });
});

describe('whatever word is redacted', () => {
  const review = () => sit({ question: 'Do we accept?', protocol: 'review', brief: BRIEF });
  const plan = () =>
    sit(
      {
        question: 'How do we move?',
        protocol: 'plan',
        seats: [{ name: 'One', model: 'openai/a' }],
      },
      (_model, form) => (form === 'critique' ? CRITIQUE : PLAN),
    );
  const BRIEF =
    'Supplier cost increase: 15%\nreported_rag_before: amber\nsupplier_sla_in_place: no';
  const step = (number, ...dependsOn) => ({
    number,
    text: `Do part ${number}`,
    description: 'In 4 days.',
    role: 'Engineer',
    dependsOn,
  });
  const PLAN = { speech: 'In two parts.', steps: [step(1), step(2, 1)] };
  const marks = ['coverage', 'feasibility', 'dependencies', 'missingContext', 'ambiguity'];
  const CRITIQUE = {
    speech: 'Sound.',
    scores: Object.fromEntries(marks.map((axis) => [axis, '4'])),
  };

  function figuresOf(state) {
    const { stances = {}, direction, plan: planned, dissent } = toTranscript(state);
    const { declarations, emptyChairs } = recordOf(state);
    return {
      stances: Object.values(stances),
      direction,
      dissent: dissent.length,
      emptyChairs: emptyChairs.length,
      declarations: declarations.map(({ seatId, optionId }) => [seatId, optionId]),
      ratings: state.turns.flatMap(({ sections = [] }) =>
        sections.flatMap(({ name, points }) => points.map(({ rating, on }) => [name, rating, on])),
      ),
      plan: JSON.stringify(planned, (_key, value) => (typeof value === 'string' ? '' : value)),
    };
  }

  test.each(Object.entries({ challenge, debate, collaborate, review, plan }))(
    'no figure of a %s moves',
    async (_protocol, hold) => {
      const { driver, state } = await hold();
      const before = await state();
      expect(before.turns.filter(({ status }) => status !== 'answered')).toEqual([]);

      // The words that double as ids, ratings and marks, in one go each.
      const words = 'A B s1 s2 high low medium major 1 4 amber no blocker finance steps position';
      for (const word of words.split(' ')) {
        await driver.amend('session-1', ADMIN, redaction(passage(word), 'To see.'));
      }
      const after = await state();
      expect(after.redactions.length).toBeGreaterThan(0);
      expect(figuresOf(after)).toEqual(figuresOf(before));
      expect(toMarkdown(after, 'all')).not.toMatch(/NaN|undefined/);
    },
  );
});
