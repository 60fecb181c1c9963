import { exportAs, ExportFormat, latestReview, statusOf, toMarkdown } from '@council/engine';
import { person, signer } from '@council/engine/testing';
import { expect, test } from 'vitest';
import { historyOf, SAMPLE_SIZE } from '../src';

const today = new Date('2031-03-14T12:00Z');
const reader = person('reader');

async function hold(sessions = SAMPLE_SIZE) {
  const held = [];
  for await (const one of historyOf({ workspaceId: 'w', signer, today, reader, sessions })) {
    held.push(one);
  }
  return held;
}
const year = await hold();
const states = year.map(({ state }) => state);

test('every scripted answer fits its form, so that only a scripted refusal empties a chair', () => {
  const calls = states.flatMap(({ turns }) => turns.flatMap((turn) => turn.calls));
  expect(new Set(calls.map(({ end }) => end.cause))).toEqual(new Set([undefined, 'refused']));
});

test('the year is over, and shows each kind of ending and of outcome', () => {
  expect(year.flatMap(({ events }) => events).filter(({ at }) => new Date(at) > today)).toEqual([]);
  expect(new Set(states.map((state) => statusOf(state).kind))).toEqual(
    new Set(['signed', 'override', 'no-decision']),
  );
  expect(new Set(states.map((state) => latestReview(state)?.outcome))).toEqual(
    new Set(['confirmed', 'revised', 'reversed', 'inconclusive', undefined]),
  );
});

test('every record says that it is sample data before it says anything else', () => {
  for (const state of states) {
    expect(toMarkdown(state, 'result').split('\n\n').slice(0, 4).join()).toContain('sample data');
  }
});

test.each(ExportFormat.options.filter((format) => format !== 'log'))(
  'the %s export says that it is sample data',
  (format) => {
    const state = states.find(({ actions }) => actions[0]?.status === 'open');
    const unfolded = exportAs(format, { state }, (id) => id).replace(/\r\n\s/g, '');
    expect(unfolded).toContain('This is sample data');
  },
);

test('the real reader is given actions, and does nothing', () => {
  const owners = states.flatMap(({ actions }) => actions.map(({ ownerId }) => ownerId));
  expect(owners).toContain(reader.id);
  expect(year.flatMap(({ events }) => events).filter(({ by }) => by === reader.id)).toEqual([]);
});

test('a sequel reconvenes the reversed decision, with its dissent in the brief', () => {
  const [first, sequel] = states;
  expect(first.successors).toMatchObject([{ sessionId: sequel.id }]);
  expect(sequel.supersedes).toBe(first.id);
  expect(sequel.brief).toContain('Large accounts budget a year ahead');
  expect(sequel.openedAt > first.successors[0].at).toBe(true);
});

test('the matters come round again under any luck @thorough', async () => {
  const laps = await hold(SAMPLE_SIZE * 8);
  expect(laps.filter(({ state }) => state.ending)).toHaveLength(SAMPLE_SIZE * 8);
}, 240_000);
