import { describe, expect, test } from 'vitest';
import {
  capReached,
  changesViews,
  committedCost,
  createMemoryLog,
  fold,
  toMarkdown,
  toTranscript,
} from '@council/engine';
import { signer } from '@council/engine/testing';
import { critiqueReply, PLANS } from '@council/testing';
import {
  alphabetically,
  answer,
  DIFFERENT,
  marksIn,
  mockedStages,
  never,
  people,
  PLAN,
  PROSE,
  Room,
  STAGED,
  writing,
} from './staged';

const { mock, attended, unattended, underWay, play, requests } = await mockedStages();

const LONG_BRIEF = 'word '.repeat(401);

async function everythingSeenBy(room, personId) {
  const { events } = await room.driver.view(room.id, { personId });
  const state = fold(room.id, events);
  const exported = await room.exported({ personId });
  const rest = [toMarkdown(room.state, 'all'), toTranscript(room.state), room.deltas];
  return JSON.stringify([events, state, exported, ...rest, requests().map(({ text }) => text)]);
}

/** Checks each resumed session against the whole one, and says how many events that covered. */
async function resumeFromEveryPrefix(whole) {
  const events = await whole.log.read(whole.id, 0);
  const describeCall = ({ schemaName, model, text }) =>
    `${schemaName} ${model} shown ${marksIn(text).join()}`;
  const callOf = new Map(
    whole.state.turns.map(({ id, form, holder }) => [
      id,
      describeCall(
        requests().find(
          ({ schemaName, model }) => schemaName === form && holder.model.endsWith(`/${model}`),
        ),
      ),
    ]),
  );
  const endOf = ({ state, record }) => [
    // A call that was under way at the cut is a gap of its own.
    { ...toTranscript(state), gaps: [] },
    state.conclusion.sections,
    state.computations.map(({ value }) => value),
    record.dissent,
  ];

  // A log is cut only between commits, and the aliases are drawn in the first.
  let length = 0;
  for (const commit of whole.broadcasts) {
    const prefix = events.slice(0, (length += commit.length));
    const state = fold(whole.id, prefix);
    const log = createMemoryLog();
    const head = signer.sign({ stream: whole.id, length, hash: prefix.at(-1).hash });
    await log.append({ events: prefix, head, state });

    mock.requests.length = 0;
    const room = new Room({ ...whole.options, log });
    await room.driver.wake(room.id);
    await room.settle();
    const done = state.turns.flatMap(({ id, status }) => (status === 'answered' ? id : []));
    const missing = [...callOf].flatMap(([id, call]) => (done.includes(id) ? [] : call));
    expect(requests().map(describeCall).toSorted(alphabetically), `after ${length} events`).toEqual(
      missing.toSorted(alphabetically),
    );
    expect(endOf(room), `after ${length} events`).toEqual(endOf(whole));
  }
  return length;
}

describe.each(STAGED)('$protocol', (council) => {
  const first = council.protocol === 'challenge' ? 'respond' : 'draft';
  const [a, b, c] = council.seats;
  const withPerson = { ...council, seats: [a, b, ...people(c.name)] };

  test('asks the seats of every phase at the same time', async () => {
    const waiting = {};
    // No reply is given until every seat of the phase has been asked.
    function together({ schemaName }) {
      const phase = (waiting[schemaName] ??= []);
      const count = schemaName === 'attack' ? 2 : 3;
      return new Promise((resolve) => {
        if (phase.push(resolve) === count) for (const release of phase) release({});
      });
    }
    const forms = ['draft', 'improve', 'attack', 'respond', 'challenge', 'revise'];
    play({ ...Object.fromEntries(forms.map((form) => [form, together])), triage: DIFFERENT });
    expect((await unattended(council)).state.conclusion.source).toBe('chair');
  });

  describe('cost', () => {
    // $1.25 for a million tokens in, and $10 out.
    const model = 'openai/gpt-5';
    const priced = {
      ...council,
      brief: LONG_BRIEF,
      seats: council.seats.map(({ name }) => ({ name, model })),
      chair: { model },
      checker: council.checker && { model },
    };

    test('is the sum of every call, re-asks and checks included', async () => {
      play({ [first]: [PROSE], triage: DIFFERENT });
      const room = await attended(priced);
      if (room.state.pause) await room.when('moderator', 'floor.resume');
      const { spend } = (await room.vote()).record;

      const protocols = { collaborate: 7, debate: 7, challenge: 13 };
      const [readiness, reAsk, ballots] = [1, 1, 3];
      expect(spend.calls).toBe(readiness + protocols[council.protocol] + reAsk + ballots);
      const billed = mock.requests.reduce(
        (sum, { usage }) => sum + usage.input * 1.25 + usage.output * 10,
        0,
      );
      // Each call is rounded to a millionth of a dollar.
      expect(Math.abs(spend.cost - billed)).toBeLessThanOrEqual(mock.requests.length / 2);
    });

    test('stops at a low cap before the next call, and goes on when it is raised', async () => {
      play({ triage: DIFFERENT });
      const room = await attended({ ...priced, brief: undefined, costCap: 0.03 });
      expect([capReached(room.state)?.cap, requests()]).toEqual(['session', []]);

      await room.when('moderator', 'cap.set', { costCap: 0.25 });
      expect(room.state.conclusion.source).toBe('chair');
      const states = room.broadcasts
        .flat()
        .map((_, at, all) => fold(room.id, all.slice(0, at + 1)));
      expect(Math.max(...states.map(committedCost))).toBeLessThanOrEqual(250_000);
      expect(room.record.spend.calls).toBe(mock.requests.length);
    });

    test('ends a session with no people at the cap, and says so', async () => {
      const room = await unattended({ ...priced, brief: undefined, costCap: 0.03 });
      expect([room.state.termination, requests()]).toEqual(['CostCap', []]);
      expect(room.record.emptyChairs[0].cause).toBe('stopped at the cap on cost');
    });
  });

  describe('a sealed answer', () => {
    const SECRET = 'Sealed-secret';
    const sealed = {
      speech: `${SECRET} speech.`,
      ...(first === 'draft'
        ? { claims: [{ text: `${SECRET} claim.`, rating: 'low' }] }
        : { newOption: `${SECRET} option`, position: null, flip: { text: `${SECRET} flip.` } }),
    };

    test('reaches no viewer, export, delta or prompt until its phase closes', async () => {
      const seats = [a, { ...b, model: 'openai/slow' }, ...people(c.name)];
      let release;
      const hold = new Promise((resolve) => (release = resolve));
      play({
        [first]: sealed,
        [`${first} slow`]: [
          { ...sealed, hold: never },
          { ...sealed, hold },
        ],
      });
      const room = await underWay({ ...council, seats });
      const turnOfSlow = () =>
        room.state.turns.findLast(({ holder }) => holder.model === 'openai/slow');
      const streaming = () => room.deltas.some(({ turnId }) => turnId === turnOfSlow().id);
      await room.until(() => writing(room).length === 2 && streaming());

      // Half of a stopped answer, and the prompt of its retry, must keep the seal too.
      const mine = room.state.turns.at(-1);
      await room.send(c.name.toLowerCase(), 'turn.answer', { turnId: mine.id, answer: sealed });
      await room.send('moderator', 'floor.pause');
      await room.send('moderator', 'turn.stop', { turnId: turnOfSlow().id });
      await room.send('moderator', 'turn.retry', { turnId: turnOfSlow().id });
      await room.until(streaming);
      for (const viewer of ['moderator', 'decider', undefined])
        expect(await everythingSeenBy(room, viewer)).not.toContain(SECRET);
      const own = await room.driver.view(room.id, { personId: c.name.toLowerCase() });
      expect(JSON.stringify(own.events).match(/Sealed-secret speech/g)).toHaveLength(1);

      release();
      await room.when('moderator', 'floor.resume');
      const { events } = await room.driver.view(room.id, { personId: 'decider' });
      const speeches = fold(room.id, events).turns.filter(({ speech }) => speech === sealed.speech);
      expect(speeches).toHaveLength(3);
      expect(events.filter(changesViews)).toMatchObject([{ type: 'stage.closed' }]);
    });

    test('stays sealed for good if the session is closed first', async () => {
      play({ [first]: sealed });
      const room = await (await attended(withPerson)).when('moderator', 'session.close');
      expect(await everythingSeenBy(room, 'moderator')).not.toContain(SECRET);
      expect(room.record.gaps.join()).toContain(`never revealed: ${a.name}`);
    });

    test('cannot be swayed by a remark, which has to wait for the reveal', async () => {
      play();
      const room = await attended(withPerson);
      const remark = { speech: 'Back B.' };
      expect(await room.refusal(c.name.toLowerCase(), 'remark.make', remark)).toContain('sealed');
      await answer(room, c.name, { speech: 'Mine.' });
      await room.when(c.name.toLowerCase(), 'remark.make', remark);
      expect(room.state.remarks).toHaveLength(1);
    });
  });

  test('resumed from every prefix of its log, asks only for what is missing and ends the same', async () => {
    const replies = { triage: DIFFERENT };
    play(replies);
    const whole = await unattended({ ...council, brief: LONG_BRIEF });
    expect(await resumeFromEveryPrefix(whole)).toBe(whole.state.seq);
  }, 60_000);
});

describe('plan', () => {
  /** They differ and score low, so every phase is held. */
  const LONGEST = {
    plan: PLANS.shadow,
    'plan gamma': PLANS.vendor,
    replan: PLANS.lean,
    critique: critiqueReply(3, 3, 3, 3, 3),
    revision: PLANS.dashboard,
  };
  const [a, b, c] = PLAN.seats;
  const priced = { ...PLAN, seats: [a, b].map(({ name }) => ({ name, model: 'openai/gpt-5' })) };

  test('costs the sum of every call, and makes none past its cap', async () => {
    play({ ...LONGEST, plan: [PROSE, ...Array(6).fill(PLANS.shadow)] });
    const room = await attended({ ...priced, costCap: 0.03 });
    expect([capReached(room.state)?.cap, requests()]).toEqual(['session', []]);

    await room.when('moderator', 'cap.set', { costCap: 0.25 });
    const states = room.broadcasts.flat().map((_, at, all) => fold(room.id, all.slice(0, at + 1)));
    expect(Math.max(...states.map(committedCost))).toBeLessThanOrEqual(250_000);
    const { spend } = room.record;
    const [readiness, drafts, reAsk, critique, revision] = [1, 6, 1, 1, 1];
    expect(spend.calls).toBe(readiness + drafts + reAsk + critique + revision);
    const billed = mock.requests.reduce(
      (sum, { usage }) => sum + usage.input * 1.25 + usage.output * 10,
      0,
    );
    expect(Math.abs(spend.cost - billed)).toBeLessThanOrEqual(mock.requests.length / 2);
  });

  test('ends on the fallback when a session with no people is at its cap', async () => {
    const { state, record } = await unattended({ ...priced, costCap: 0.03 });
    expect([state.termination, record.caveat.label, requests()]).toEqual([
      'CostCap',
      'Fallback plan',
      [],
    ]);
  });

  test('keeps each round of drafts from every viewer, export, delta and prompt until it closes', async () => {
    const secret = (word) => ({ speech: word, steps: [{ ...PLANS.lean.steps[0], text: word }] });
    play({ plan: secret('First-secret'), replan: secret('Second-secret') });
    const room = await attended({ ...PLAN, seats: [a, b, ...people(c.name)] });
    expect(await everythingSeenBy(room, 'moderator')).not.toContain('First-secret');

    await answer(room, c.name, {
      speech: 'Wait.',
      steps: [{ text: 'Ask', description: 'Around.', role: 'Sales' }],
    });
    const seen = await everythingSeenBy(room, 'moderator');
    expect(writing(room)).toEqual([`replan ${c.name}`]);
    expect(seen).toContain('First-secret');
    expect(seen).not.toContain('Second-secret');
  });

  test('resumed from every prefix of its log, asks only for what is missing and ends the same', async () => {
    play(LONGEST);
    const whole = await unattended({ ...PLAN, seats: [a, c], settings: { drafts: 2 } });
    expect(whole.state.stages).toHaveLength(4);
    expect(await resumeFromEveryPrefix(whole)).toBe(whole.state.seq);
  }, 60_000);
});
