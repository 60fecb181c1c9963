import { describe, expect, test } from 'vitest';
import { toTranscript } from '@council/engine';
import {
  CHALLENGE,
  COLLABORATE,
  DEBATE,
  DIFFERENT,
  FAILS,
  mockedStages,
  PROSE,
  turnOf,
} from './staged';

const { attended, unattended, play, calls, sent, shown, requests } = await mockedStages();

/** The calls that follow the first stage: with every seat, with two, and with one. */
const CASES = [
  {
    council: COLLABORATE,
    first: 'draft',
    three: { improve: 3 },
    two: { improve: 2 },
    one: {},
    written: {},
  },
  {
    council: DEBATE,
    first: 'draft',
    three: { triage: 1, attack: 2 },
    two: { triage: 1, attack: 1 },
    one: {},
    written: { verdict: { rating: 'modified' }, confidence: { rating: 'medium' } },
  },
  {
    council: CHALLENGE,
    first: 'respond',
    three: { grounding: 1, challenge: 3, revise: 3, recheck: 1 },
    two: { grounding: 1, challenge: 2, revise: 2, recheck: 1 },
    one: { grounding: 1 },
    written: { confidence: { rating: 'medium' } },
  },
];

describe.each(CASES)('$council.protocol', ({ council, first, three, two, one, written }) => {
  const [a, b, c] = council.seats.map(({ name }) => name);
  const firstBy = (name) => `${first} ${name.toLowerCase()}`;
  const playing = (replies) => play({ triage: DIFFERENT, ...replies });
  const emptyChairs = ({ record }) => record.emptyChairs.map(({ name }) => name);
  const whole = { [first]: 3, ...three, conclusion: 1 };

  test('asks once more for an invalid reply', async () => {
    playing({ [firstBy(b)]: [PROSE] });
    const room = await unattended(council);
    expect([calls(), emptyChairs(room)]).toEqual([{ ...whole, [first]: 4 }, []]);
  });

  test('goes on with two answers when a reply is invalid twice, and tells the chair', async () => {
    playing({ [firstBy(b)]: PROSE });
    const room = await unattended(council);
    expect(calls()).toEqual({ [first]: 4, ...two, conclusion: 1 });
    expect(room.record.emptyChairs).toMatchObject([
      { name: b, cause: 'the reply did not fit the form' },
    ]);
    expect(sent('conclusion').text.match(/an empty chair/g)).toHaveLength(1);
    expect(requests().filter(({ text }) => text.includes(PROSE.text))).toEqual([]);
  });

  test('with one answer skips the peer phases, and says that it is one voice', async () => {
    playing({ [firstBy(a)]: FAILS, [firstBy(c)]: FAILS });
    const room = await unattended(council);
    expect(calls()).toEqual({ [first]: 3, ...one, conclusion: 1 });
    expect([shown('conclusion'), emptyChairs(room)]).toEqual([[firstBy(b)], [a, c]]);
    expect(room.state.termination).toBe('TooFewVoices');
    expect(JSON.stringify(room.record)).toMatch(/one voice/i);
  });

  test('with none fails, and the chair is not asked', async () => {
    playing({ [first]: FAILS });
    const room = await unattended(council);
    expect([calls(), room.state.ending.kind]).toEqual([{ [first]: 3 }, 'failed']);
    expect(toTranscript(room.state)).toMatchObject({ empty_chairs: [a, b, c] });
  });

  test('with none waits for a moderator, whose retries repeat nothing else', async () => {
    playing({ [first]: [FAILS, FAILS, FAILS] });
    const room = await attended(council);
    expect(room.state.pause).toEqual({ reason: 'unanswered' });
    for (const name of [a, b, c])
      await room.when('moderator', 'turn.retry', { turnId: turnOf(room, name).id });
    expect([calls(), emptyChairs(room)]).toEqual([{ ...whole, [first]: 6 }, []]);
  });

  test('lets the offline conclusion stand in for a chair that fails unattended', async () => {
    playing({ conclusion: FAILS });
    const { state } = await unattended(council);
    expect([calls(), state.conclusion.source]).toEqual([whole, 'offline']);
  });

  test('lets the moderator retry a chair that fails, swap its model, or write it', async () => {
    playing({ conclusion: FAILS });
    const room = await attended(council);
    const retry = (model) =>
      room.when('moderator', 'turn.retry', { turnId: turnOf(room, 'Chair').id, model });
    await retry();
    await retry('gemini/spare');
    expect(shown('conclusion', 'spare')).toEqual(shown('conclusion', 'chair'));

    const answer = { speech: 'Because.', recommendation: 'Launch.', ...written };
    await room.when('moderator', 'conclusion.write', { answer });
    expect(calls()).toEqual({ ...whole, conclusion: 3 });
    expect(room.state).toMatchObject({ phase: 'motion', conclusion: { source: 'moderator' } });
  });

  test('with no model at all is whole, and calls nobody', async () => {
    const offline = { protocol: council.protocol, seats: undefined, chair: {} };
    const { state } = await unattended({ ...offline, brief: 'The budget is fixed at $40,000.' });
    expect([calls(), state.conclusion.source]).toEqual([{}, 'offline']);
  });
});

test('a seat that fails in a later phase keeps its draft before the chair', async () => {
  play({ 'improve beta': FAILS });
  const { record } = await unattended(COLLABORATE);
  expect(shown('conclusion')).toEqual(expect.arrayContaining(['draft beta', 'improve alpha']));
  expect(JSON.stringify([record.emptyChairs, record.gaps])).toContain('the provider had an error');
});

describe('a chair that fails at triage', () => {
  test('ends an unattended Debate on the offline conclusion', async () => {
    play({ triage: FAILS });
    const { state } = await unattended(DEBATE);
    expect(calls()).toEqual({ draft: 3, triage: 1 });
    expect(state).toMatchObject({ termination: 'NoChair', conclusion: { source: 'offline' } });
  });

  test('can be swapped by the moderator, and no draft is written again', async () => {
    play({ 'triage chair': FAILS, triage: DIFFERENT });
    const room = await attended(DEBATE);
    const turnId = turnOf(room, 'Chair').id;
    await room.when('moderator', 'turn.retry', { turnId, model: 'gemini/spare' });
    expect(calls()).toEqual({ draft: 3, triage: 2, attack: 2, conclusion: 1 });
  });
});
