// Each takes a meeting that is over, with `events` as the database has them, sealed parts and all.
import {
  ANYONE,
  blankState,
  committedCost,
  evolve,
  fold,
  readEvents,
  verifyLog,
  viewOf,
} from '@council/engine';
import { expect } from 'vitest';
import { isAtRest } from './meeting';
import { marksIn } from './words';

/** By seq, from before the first event. */
const statesOf = ({ sessionId, events }) =>
  readEvents(events).reduce(
    (states, event) => [...states, evolve(states.at(-1), event)],
    [blankState(sessionId)],
  );

export function expectEachCommandOnce({ browsers, events }) {
  const byPeople = events.filter(({ by }) => by).map((event) => JSON.stringify(event));
  for (const { id, type, fields, acknowledged } of browsers.flatMap(({ commands }) => commands)) {
    for (const mark of marksIn(JSON.stringify(fields ?? {}))) {
      const copies = byPeople.filter((event) => event.includes(mark)).length;
      expect(copies, `copies of ${type} ${mark}`).toBe(acknowledged.length > 0 ? 1 : 0);
    }
    const stored = events.filter(({ command }) => command === id).map(({ seq }) => seq);
    expect(stored, `where ${type} ${id} is in the log`).toEqual([...new Set(acknowledged)]);
  }
}

export async function expectChainVerifies({ sessionId, moderator, events }, publicKey) {
  const { log } = await moderator.api.sessions.record.query({ sessionId });
  expect(verifyLog(log, publicKey)).toMatchObject({ intact: true, signerChecked: true });
  expect(log.head).toMatchObject({ length: events.length, hash: events.at(-1).hash });
}

/** The same but for what each sealed themselves, and with no help: no page is reloaded. */
export async function expectSameTranscript({ sessionId, browsers, events }) {
  const state = fold(sessionId, events);
  for (const browser of browsers) {
    const due = fold(sessionId, viewOf(state, { personId: browser.visitor.id }, events));
    await expect.poll(() => browser.room.state.seq).toBe(due.seq);
    expect(browser.room.state).toEqual(due);
  }
}

/** Gives how many marks were sealed at some time, so that a run can show that it had any to leak. */
export function expectNothingSealedReceived(meeting) {
  const { browsers, events } = meeting;
  const states = statesOf(meeting);
  const secrets = new Map();
  for (const event of events) {
    const [mark] = marksIn(JSON.stringify(event.parts));
    const shows = (state) =>
      state.seq >= event.seq && JSON.stringify(viewOf(state, ANYONE, [event])).includes(mark);
    if (!mark || secrets.has(mark) || shows(states[event.seq])) continue;
    secrets.set(mark, { by: event.by, revealedAt: states.find(shows)?.seq ?? Infinity });
  }
  const sealedTurns = new Set(
    states.flatMap(({ turns }) => turns.filter(({ sealed }) => sealed).map(({ id }) => id)),
  );

  for (const { frames, visitor } of browsers) {
    let heard = 0;
    for (const frame of frames) {
      const seqs = [...frame.matchAll(/"seq":(\d+)/g)].map(([, seq]) => Number(seq));
      heard = Math.max(heard, ...seqs);
      for (const mark of marksIn(frame)) {
        const { by = '', revealedAt = 0 } = secrets.get(mark) ?? {};
        if (by !== visitor.id)
          expect(heard, `the seq reached by ${frame}`).toBeGreaterThanOrEqual(revealedAt);
      }
      const [name, delta] = frame.startsWith('2[') ? JSON.parse(frame.slice(1)) : [];
      if (name === 'delta' && sealedTurns.has(delta.turnId)) expect(delta.text).toBe('');
    }
  }
  return secrets.size;
}

export function expectAtRest({ sessionId, events, browsers }) {
  const state = fold(sessionId, events);
  const refusals = browsers.map(({ commands }) => commands.at(-1)?.refusal).join(' ');
  const open = state.turns.filter(({ status }) => status === 'open');
  const where = `${state.protocol} in ${state.phase}: ${refusals} ${JSON.stringify(open)}`;
  expect(isAtRest(state), `at rest: ${where}`).toBe(true);
}

/** At every event, counting a call in flight at its worst case. */
export function expectWithinCap(meeting) {
  for (const state of statesOf(meeting)) {
    expect(committedCost(state)).toBeLessThanOrEqual(state.costCap ?? Infinity);
  }
}
