import { describe, expect, test } from 'vitest';
import { awaitingGoAhead, describeAct, openStage, timeLeft } from '@council/engine';
import {
  ALPHA,
  answer,
  BETA,
  CHALLENGE,
  COLLABORATE,
  DEBATE,
  DIFFERENT,
  FAILS,
  mockedStages,
  never,
  people,
  seatIdOf,
  SIGNATURE,
  STAGED,
  turnOf,
  writing,
} from './staged';

const { attended, underWay, play, calls, sent, shown, requests } = await mockedStages();

const WITH_PERSON = { ...COLLABORATE, seats: [ALPHA, BETA, ...people('Gamma')] };
const does = (room, type, fields) => room.when('moderator', type, fields);
const to = (room, name, fields) => ({ seatId: seatIdOf(room, name), ...fields });
const closeStage = (room) => does(room, 'stage.close', { stage: openStage(room.state).seq });

/** The models have done their drafts, and the person has yet to. */
function drafting(council) {
  play();
  return attended({ ...WITH_PERSON, ...council });
}

/** The same, one phase on. */
const improving = async (council) => answer(await drafting(council), 'Gamma', { speech: 'Mine.' });

/** A person has taken the chair or the checker's place, and the models' first answers are in. */
async function officiating(role, council) {
  play();
  const room = await attended({ ...council, [role]: { person: true } }, { start: false });
  await room.when(role, 'seat.take', { seatId: role });
  return does(room, 'session.start');
}

describe('the moderator', () => {
  test('closes a phase without the missing, once, and they may still join the next', async () => {
    const room = await drafting();
    const stage = openStage(room.state).seq;
    expect(await room.refusal('gamma', 'stage.close', { stage })).toMatch(/^not-allowed/);
    await closeStage(room);
    expect(await room.refusal('moderator', 'stage.close', { stage })).toContain('already over');
    expect(writing(room)).toEqual(['improve Gamma']);

    await answer(room, 'Gamma', { speech: 'Late, but here.' });
    expect(room.record.gaps).toContain('Draft: no answer from Gamma (stopped).');
  });

  test('cannot reveal a phase in which nobody has answered', async () => {
    const room = await drafting({ seats: people('Alpha', 'Beta') });
    const stage = openStage(room.state).seq;
    expect(await room.refusal('moderator', 'stage.close', { stage })).toContain(
      'nothing to reveal',
    );
  });

  test('holds the reveal with a pause', async () => {
    const room = await does(await drafting(), 'floor.pause');
    await answer(room, 'Gamma', { speech: 'Mine.' });
    expect([room.record.board.flatMap(({ backers }) => backers), calls()]).toEqual([
      [],
      { draft: 2 },
    ]);
    await does(room, 'floor.resume');
    expect(calls()).toEqual({ draft: 2, improve: 2 });
  });

  test('gives one go-ahead for all the models of a phase', async () => {
    const room = await drafting({ meeting: { pace: 'go-ahead' } });
    expect([writing(room), calls()]).toEqual([['draft Gamma'], {}]);
    await does(room, 'floor.advance', { seatId: awaitingGoAhead(room.state).seatId });
    await answer(room, 'Gamma', { speech: 'Mine.' });
    expect([writing(room), calls()]).toEqual([['improve Gamma'], { draft: 2 }]);
  });

  test('swaps a model mid-turn, while the others go on', async () => {
    play({ 'draft beta': { hold: never } });
    const room = await underWay(COLLABORATE);
    await room.until(() => writing(room).length === 1 && sent('draft', 'beta'));
    await does(room, 'seat.replace', to(room, 'Beta', { model: 'openai/spare' }));
    await sent('draft', 'beta').closed;
    expect(shown('improve', 'spare')).toEqual(['draft alpha', 'draft gamma', 'draft spare']);
    expect(calls()).toEqual({ draft: 4, improve: 3, conclusion: 1 });
  });

  test('is asked before a phase closes on a failed seat, and can go on without it', async () => {
    play({ 'draft beta': FAILS });
    const room = await attended(COLLABORATE);
    expect([room.state.pause, calls()]).toEqual([{ reason: 'unanswered' }, { draft: 3 }]);
    await does(room, 'floor.resume');
    expect(calls()).toEqual({ draft: 3, improve: 2, conclusion: 1 });
  });

  test('mutes a seat out of the phases to come, and skips another’s next turn', async () => {
    const room = await drafting();
    await does(room, 'seat.mute', to(room, 'Alpha', { muted: true }));
    await does(room, 'seat.skip', to(room, 'Beta'));
    await answer(room, 'Gamma', { speech: 'Mine.' });
    expect([writing(room), calls()]).toEqual([['improve Gamma'], { draft: 2 }]);
  });

  test('adds a seat, which joins the phase under way', async () => {
    const room = await drafting();
    await does(room, 'seat.add', { name: 'Delta', model: 'openai/delta' });
    await answer(room, 'Gamma', { speech: 'Mine.' });
    expect(shown('improve', 'alpha')).toEqual(['draft alpha', 'draft beta', 'draft delta']);
  });

  test('lets people’s time run out, all at once', async () => {
    const seats = [ALPHA, ...people('Beta', 'Gamma')];
    const room = await drafting({ seats, meeting: { turnSeconds: 60, onTime: 'skip' } });
    await does(room, 'timer.extend', { turnIds: [turnOf(room, 'Gamma').id], seconds: 30 });
    expect(writing(await room.wait(61))).toEqual(['draft Gamma']);
    expect((await room.wait(30)).state.termination).toBe('TooFewVoices');
  });

  test('adds a minute to all the turns that are still open, as one act', async () => {
    const seats = [ALPHA, ...people('Beta', 'Gamma')];
    const room = await drafting({ seats, meeting: { turnSeconds: 60, onTime: 'skip' } });
    const turnIds = ['Alpha', 'Beta', 'Gamma'].map((name) => turnOf(room, name).id);
    const { state } = await does(room, 'timer.extend', { turnIds, seconds: 60 });
    const added = state.acts.filter(({ type }) => type === 'timer.extended');
    expect(added.map((act) => describeAct(state, act))).toEqual([
      expect.stringContaining('added 1 minute to the turns of Beta, Gamma.'),
    ]);
    expect(writing(await room.wait(119))).toEqual(['draft Beta', 'draft Gamma']);
  });

  test('times a person in the chair, who is nudged and never skipped', async () => {
    const meeting = { turnSeconds: 60, onTime: 'skip' };
    const room = await officiating('chair', { ...DEBATE, meeting });
    const left = () => timeLeft(room.state, turnOf(room, 'Chair'), room.now) / 1000;
    await room.wait(90);
    expect([writing(room), left()]).toEqual([['triage Chair'], -30]);

    await does(room, 'floor.conclude');
    await room.wait(70);
    expect([writing(room), left()]).toEqual([['conclusion Chair'], -10]);
  });

  test('times a person who checks, and goes on unchecked when they run out', async () => {
    const meeting = { turnSeconds: 60, onTime: 'skip' };
    const room = await officiating('checker', { ...CHALLENGE, meeting });
    expect(writing(await room.wait(59))).toEqual(['grounding Checker']);
    await room.wait(1);
    expect(sent('challenge', 'logic').text).toContain('not checked');
  });

  test('is told of a pause in words that still hold once it is over', async () => {
    play({ 'draft beta': FAILS });
    const { state } = await does(await attended(COLLABORATE), 'floor.resume');
    expect(state.acts.map((act) => describeAct(state, act))).toContain(
      'A turn in this phase went unanswered, so the floor paused.',
    );
  });

  test('is heard by the models in the phases that follow', async () => {
    const room = await does(await drafting(), 'floor.interject', { speech: 'Mind the budget.' });
    await answer(room, 'Gamma', { speech: 'Mine.' });
    expect(sent('improve', 'alpha').text).toContain('Mind the budget.');
  });

  test('calls on a seat, which answers once nothing is sealed', async () => {
    const room = await drafting();
    await does(room, 'floor.call', to(room, 'Alpha', { prompt: 'What of churn?' }));
    expect(calls()).toEqual({ draft: 2 });
    await answer(room, 'Gamma', { speech: 'Mine.' });
    expect(sent('aside', 'alpha').text).toContain('What of churn?');
    expect(shown('improve', 'beta')).toContain('aside alpha');
  });

  test('concludes early on what there is, which reveals it', async () => {
    const room = await does(await drafting(), 'floor.conclude');
    expect(shown('conclusion')).toEqual(['draft alpha', 'draft beta']);
    expect(room.state.termination).toBe('ModeratorDecision');
    expect(room.record.emptyChairs).toMatchObject([{ name: 'Gamma' }]);
  });

  test('is asked about a raised hand before the chair concludes', async () => {
    const room = await improving();
    await room.when('gamma', 'hand.set', to(room, 'Gamma', { raised: true }));
    await answer(room, 'Gamma', { speech: 'Better.' });
    expect(room.state.pause).toEqual({ reason: 'last-call' });
    await does(room, 'floor.call', to(room, 'Gamma'));
    await answer(room, 'Gamma', { speech: '«aside person»' });
    expect(shown('conclusion')).toContain('aside person');
  });

  test('adds a round of open discussion after the phases, and none of them runs again', async () => {
    const room = await does(await improving(), 'round.add');
    await answer(room, 'Gamma', { speech: 'Better.' });
    await room.say('A last word.');
    expect(calls()).toEqual({ draft: 2, improve: 2, speech: 2, conclusion: 1 });
    expect(shown('conclusion')).toEqual(expect.arrayContaining(['improve beta', 'speech beta']));
  });
});

test('a seat can be questioned after the conclusion, and knows its own rounds', async () => {
  play();
  const room = await attended(CHALLENGE);
  await does(room, 'floor.call', to(room, 'Ethics', { prompt: 'Who is harmed?' }));
  expect(sent('aside', 'ethics').text).toContain('Who is harmed?');
  expect(shown('aside', 'ethics')).toEqual(
    expect.arrayContaining(['respond ethics', 'challenge ethics', 'revise ethics']),
  );
  expect([room.state.phase, calls().conclusion]).toEqual(['motion', 1]);
});

test('a Challenge seat never sees more of the brief than its context, also to vote', async () => {
  play();
  const room = await attended({ ...CHALLENGE, brief: `${'word '.repeat(400)}Buried.` });
  await (await does(room, 'floor.resume')).vote();
  const told = requests().filter(({ text }) => text.includes('Buried.'));
  expect(told.map(({ schemaName }) => schemaName)).toEqual(['intake']);
});

test('the leader’s removal mid-attack does not stop a Debate', async () => {
  play({ triage: DIFFERENT });
  const room = await attended({ ...DEBATE, seats: people('Alpha', 'Beta', 'Gamma') });
  for (const name of ['Alpha', 'Beta', 'Gamma']) await answer(room, name, { speech: 'Mine.' });
  await does(room, 'seat.remove', { seatId: openStage(room.state).except[0] });
  for (const turn of writing(room))
    await answer(room, turn.split(' ')[1], { call: { rating: 'stand' } });
  expect(room.state.conclusion.source).toBe('chair');
});

test.each(STAGED)('$protocol ends in the same motion, vote and signature', async (council) => {
  play({ triage: DIFFERENT });
  const room = await (await attended(council)).vote();
  await room.when('decider', 'decision.sign', { ...SIGNATURE, reason: 'On the advice.' });
  expect([room.state.ending.kind, calls().ballot]).toEqual(['signed', 3]);
});
