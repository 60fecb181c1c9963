import { textOf } from '@council/testing/properties';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LiveSpeech } from '../src/driver/live-speech';
import { spokenSoFar } from '../src/models/reply';

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

/** A relay, and what a page makes of its deltas. */
function listen({ sealed = false } = {}) {
  const page = { text: '', sent: [] };
  const live = new LiveSpeech({ id: 'turn', sealed }, 1, ({ offset, text }) => {
    page.text = page.text.slice(0, offset) + text;
    page.sent.push([Date.now(), text]);
  });
  return { live, page };
}

test('the first words leave at once, and the rest of every room’s on one beat', () => {
  const rooms = [listen(), listen()];
  for (const { live } of rooms) {
    vi.advanceTimersByTime(15);
    for (const token of ['{"speech":"We', ' should', ' wait']) live.add(token);
  }
  vi.advanceTimersByTime(1_000);

  expect(rooms.map(({ page }) => page.sent.join(' |'))).toEqual([
    '15,We |50, should wait',
    '30,We |50, should wait',
  ]);
});

test('a sealed turn shows its progress, and never a word', () => {
  const { live, page } = listen({ sealed: true });
  for (const token of ['We', ' should', ' wait']) {
    live.add(token);
    vi.advanceTimersByTime(50);
  }

  expect(page.sent.map(([, text]) => text)).toEqual(['', '', '']);
  expect(live.soFar()).toMatchObject({ text: '', received: 14 });
});

test('however a reply is cut, a page and a late joiner have its speech and no other field', () => {
  const speech = textOf(['We ', 'wait', '"', '\\', '\n', '}', '```', 'é', '🙂', '\u0007']);
  const forms = fc.constantFrom(
    (said) => JSON.stringify({ speech: said, position: 'Wait for now' }),
    (said) =>
      `\`\`\`json\n${JSON.stringify({ why: 'It is early', speech: said }, null, 2)}\n\`\`\``,
    (said) => `Well, ${said}`,
  );
  const sizes = fc.infiniteStream(fc.integer({ min: 1, max: 6 }));

  fc.assert(
    fc.property(speech, forms, sizes, (said, form, size) => {
      const { live, page } = listen();
      const reply = form(said);
      for (let at = 0; at < reply.length;) {
        live.add(reply.slice(at, (at += size.next().value)));
        vi.advanceTimersByTime(50);
        expect(page.text.trimEnd()).toBe(spokenSoFar(reply.slice(0, at)).trimEnd());
        expect(live.soFar().text).toBe(page.text);
      }
      expect(page.text).toBe(spokenSoFar(reply));
    }),
    { seed: 1, numRuns: 300 },
  );
});
