import { describe, expect, test } from 'vitest';
import { findPoint, pointsIn, sheetOf } from '@council/engine';
import {
  aliasIn,
  ALPHA,
  answer,
  BETA,
  COLLABORATE,
  marksIn,
  mockedStages,
  people,
  seatIdOf,
  SIGNATURE,
  turnOf,
  writing,
} from './staged';

const { attended, unattended, play, calls, sent, shown } = await mockedStages();

const DRAFTS = ['draft alpha', 'draft beta', 'draft gamma'];
const fieldsOf = ({ schema }) => Object.keys(schema.properties).slice(4);

describe('among three models', () => {
  test('takes seven calls: drafts apart, then with every draft in view, then the chair with all', async () => {
    play();
    const room = await unattended(COLLABORATE);
    expect(calls()).toEqual({ draft: 3, improve: 3, conclusion: 1 });
    for (const model of ['alpha', 'beta', 'gamma']) {
      expect(shown('draft', model)).toEqual([]);
      expect(shown('improve', model)).toEqual(DRAFTS);
    }
    expect(shown('conclusion')).toEqual([
      ...DRAFTS,
      'improve alpha',
      'improve beta',
      'improve gamma',
    ]);
    expect(room.state).toMatchObject({ termination: 'Completed', conclusion: { source: 'chair' } });
  });

  test('asks each seat for its own additions, and gives it its focus in the domain', async () => {
    play();
    await unattended({ ...COLLABORATE, question: 'How should we refactor the billing API?' });
    const [alpha, beta, gamma] = ['alpha', 'beta', 'gamma'].map((model) => sent('draft', model));
    expect([alpha, beta, gamma].map(fieldsOf)).toEqual([
      ['openQuestions', 'wildIdeas'],
      ['buildingBlocks', 'combinations'],
      ['reframings', 'whatIfs'],
    ]);
    expect(gamma.schema.properties.reframings.minItems).toBe(2);
    expect(
      [alpha, beta, gamma].map(({ text }) => /secure|edge cases|patterns/.exec(text)[0]),
    ).toEqual(['secure', 'edge cases', 'patterns']);
    expect(alpha.text).toContain('1,500 words');
  });

  test('asks a model with a small context for no more words than it has room to write', async () => {
    play();
    await unattended({ ...COLLABORATE, seats: [ALPHA, { ...BETA, model: 'compatible/beta' }] });
    expect(sent('draft', 'beta').text).toContain('more than 800 words in all will be cut off');
    expect(sent('draft', 'alpha').text).not.toContain('cut off');
  });

  test('shows no seat’s name or model to a judge, and warns the chair off its own family', async () => {
    play();
    await unattended(COLLABORATE);
    const unmarked = ({ text }) => text.replace(/«.+?»|This is the view of \w+/g, '');
    expect(unmarked(sent('improve', 'alpha'))).not.toMatch(/Beta|Gamma|openai|gemini/i);
    expect(unmarked(sent('conclusion'))).not.toMatch(/Alpha|Beta|Gamma|openai|gemini|anthropic/i);
    expect(sent('conclusion').text).toContain('your own family');
  });

  test('puts names back where a model wrote an alias, but shows other models the alias', async () => {
    play({ 'improve alpha': (request) => ({ speech: `${aliasIn(request, 'beta')} is right.` }) });
    const room = await unattended(COLLABORATE);
    expect(turnOf(room, 'Alpha').speech).toBe('Beta is right.');
    expect(sent('conclusion').text).toContain(`${aliasIn(sent('conclusion'), 'beta')} is right.`);
  });

  test('holds the chair to a call on every tension', async () => {
    const tensions = (...texts) => ({ tensions: texts.map((text) => ({ text })) });
    play({
      'improve alpha': tensions('Speed or care.', 'Build or buy.'),
      'improve gamma': tensions('Now or never.'),
      conclusion: [
        { calls: { point_1: { text: 'Only one.' } } },
        ({ text }) => {
          const asked = [...text.matchAll(/<point id="(\w+)"[^>]*>(\w+)/g)];
          return { calls: Object.fromEntries(asked.map(([, id, word]) => [id, { text: word }])) };
        },
      ],
    });
    const { state } = await unattended(COLLABORATE);
    expect(calls().conclusion).toBe(2);
    const made = pointsIn(state.conclusion, 'calls').map(({ on, text }) => [
      findPoint(state, on).point.text,
      text,
    ]);
    expect(Object.fromEntries(made)).toEqual({
      'Speed or care.': 'Speed',
      'Build or buy.': 'Build',
      'Now or never.': 'Now',
    });
  });

  test('takes no more than three tensions from a seat', async () => {
    play({ 'improve beta': [{ tensions: Array(4).fill({ text: 'Too many.' }) }] });
    await unattended(COLLABORATE);
    expect(calls().improve).toBe(4);
    expect(sent('improve', 'beta').text).toContain('tensions: must list at most 3');
  });
});

describe('with people', () => {
  const COUNCIL = { ...COLLABORATE, seats: [ALPHA, BETA, ...people('Gamma')] };
  const required = ({ speech, fields }) =>
    [speech, ...fields].filter(({ person }) => person === 'required').map(({ label }) => label);

  test('a seat needs only its words, the models wait for it, and the session ends in a signature', async () => {
    play();
    const room = await attended(COUNCIL);
    expect([writing(room), calls()]).toEqual([['draft Gamma'], { draft: 2 }]);
    expect(required(sheetOf(room.state, room.turn))).toEqual(['Your draft']);

    await answer(room, 'Gamma', { speech: '«draft person»', position: 'B' });
    expect(shown('improve', 'alpha')).toEqual(['draft alpha', 'draft beta', 'draft person']);
    expect(required(sheetOf(room.state, room.turn))).toEqual(['Your improved answer']);
    await answer(room, 'Gamma', {
      speech: '«improve person»',
      taken: [{ seat: seatIdOf(room, 'Beta'), text: 'The pilot.' }],
    });
    expect(marksIn(sent('conclusion').text)).toContain('improve person');

    await room.vote({ gamma: 'agree' });
    await room.when('decider', 'decision.sign', SIGNATURE);
    expect(room.state.ending.kind).toBe('signed');
    expect(calls()).toEqual({ draft: 2, improve: 2, conclusion: 1, ballot: 2 });
  });

  test('a draft cannot be said aloud, since it is sealed, but an improvement can', async () => {
    play();
    const room = await attended(COUNCIL);
    const aloud = { turnId: room.turn.id, answer: { position: 'B' }, aloud: true };
    expect(await room.refusal('gamma', 'turn.answer', aloud)).toContain('in writing');
    await answer(room, 'Gamma', { speech: 'Wait.' });
    await answer(room, 'Gamma', { position: 'B' }, { aloud: true });
    expect(sent('conclusion').text).toContain('said aloud');
  });

  test('a person is told their seat’s aim, and only a model to add its extras', async () => {
    play();
    const room = await attended({ ...COLLABORATE, seats: [ALPHA, BETA, ...people('Gamma')] });
    expect(sheetOf(room.state, turnOf(room, 'Gamma')).task).toMatch(/the least that would do\.$/);
    expect(sent('draft', 'alpha').text).toContain('as far as it leads. Add the questions');
  });

  test('a person in the chair must make the calls too', async () => {
    play({ 'improve beta': { tensions: [{ text: 'Build or buy.' }] } });
    const room = await attended({ ...COLLABORATE, chair: { person: true } }, { start: false });
    await room.when('chair', 'seat.take', { seatId: 'chair' });
    await room.when('moderator', 'session.start');
    const fields = { speech: 'Because.', recommendation: 'Buy.' };
    expect(
      await room.refusal('chair', 'turn.answer', { turnId: room.turn.id, answer: fields }),
    ).toContain('calls: is required');

    await answer(room, 'Chair', { ...fields, calls: { point_1: { text: 'Buy it.' } } });
    expect(pointsIn(room.state.conclusion, 'calls')).toMatchObject([{ text: 'Buy it.' }]);
    expect(calls()).toEqual({ draft: 3, improve: 3 });
  });
});
