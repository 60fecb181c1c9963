import { discussion } from '@council/engine';
import { expect, test, vi } from 'vitest';
import { FINANCE, LEGAL, mockedSessions, SALES, saying, SUPPORT } from './session';

const { script, unattended, underWay } = await mockedSessions();

const assemble = (deltas) =>
  deltas.reduce((speech, { offset, text }) => speech.slice(0, offset) + text, '');
const ofTurn = (room, turn) => room.deltas.filter(({ turnId }) => turnId === turn.id);

const speech = 'She said "wait".\n\nقالت انتظر 😀 \\ and then <b>left</b>, at last.';
const byCharacter = (text) => ({ chunks: Array.from(text) });

test('deltas add up to the speech, with no JSON in them, on every provider', async () => {
  const escaped = JSON.stringify({ speech, position: 'A' }).replace('😀', String.raw`\ud83d\ude00`);
  script({ speech: byCharacter(escaped) });
  const room = await unattended({
    seats: [FINANCE, LEGAL, SALES, SUPPORT],
    settings: { maxRounds: 1 },
  });
  for (const turn of room.state.turns) {
    expect(assemble(ofTurn(room, turn))).toBe(turn.speech ?? room.state.conclusion.reasoning);
  }
  expect(room.state.turns[0].speech).toBe(speech);
});

test('the first words are sent at once, and the rest in batches', async () => {
  // With the clock stopped, no batch falls due before the reply ends.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  script({ finance: byCharacter(JSON.stringify({ speech })) });
  const room = await unattended({ settings: { maxRounds: 1 } });
  expect(ofTurn(room, room.state.turns[0])).toMatchObject([
    { offset: 0, text: 'S' },
    { offset: 1, text: speech.slice(1) },
  ]);
});

test('a late joiner gets the text so far, and the deltas after it complete the speech', async () => {
  let release;
  const long = 'One thing after another. '.repeat(40).trim();
  script({ finance: [saying({ speech: long }, { hold: new Promise((go) => (release = go)) })] });
  const room = await underWay({ settings: { maxRounds: 1 } });
  await room.until(() => room.deltas.length > 0);

  const { live } = await room.driver.view(room.id, {});
  const missed = room.deltas.splice(0);
  expect(live).toMatchObject([{ offset: 0, text: assemble(missed) }]);
  release();
  await room.settle();
  expect(assemble([...live, ...ofTurn(room, discussion(room.state)[0])])).toBe(long);
  expect((await room.driver.view(room.id, {})).live).toEqual([]);
});

test('a second attempt starts its speech afresh', async () => {
  script({ finance: [{ text: 'A long reply in prose.' }, saying({ speech: 'Short.' })] });
  const room = await unattended({ settings: { maxRounds: 1 } });
  const deltas = ofTurn(room, room.state.turns[0]);
  expect([deltas[0].attempt, deltas.at(-1).attempt, assemble(deltas)]).toEqual([1, 2, 'Short.']);
});
