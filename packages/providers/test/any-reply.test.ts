import { damaged, reaching, textOf } from '@council/testing/properties';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classify, providerError } from '../src/call/classify';
import { scrub } from '../src/call/scrub';
import { ThinkFilter } from '../src/call/think-filter';
import { PreambleFilter } from '../src/search/preamble-filter';

const sizes = fc.infiniteStream(fc.integer({ min: 1, max: 9 }));

function streamed(filter, text, chunkSizes) {
  let passed = '';
  for (let at = 0; at < text.length;) {
    passed += filter.push(text.slice(at, (at += chunkSizes.next().value)));
  }
  return passed;
}

test('any reply loses the thinking that it opens with and nothing else, however it is chunked', () =>
  reaching(
    ['thought', 'spoke at once', 'silent'],
    fc.tuple(textOf(['<think>', '<think>', '</think>', '</think>', '<thi', 'a', '\n'], 6), sizes),
    ([reply, chunkSizes]) => {
      const said = reply.replace(/^(?:\s*<think>.*?(?:<\/think>|$))*\s*/s, '');
      const passed = streamed(new ThinkFilter(), reply, chunkSizes);
      expect(passed).toBe('<think>'.startsWith(said) ? '' : said);
      if (passed === '') return 'silent';
      return passed === reply ? 'spoke at once' : 'thought';
    },
  ));

test('any JSON is taken whole out of the talk around it, however it is chunked', () => {
  const talk = textOf(['I will look. ', '{a}', '}', '\n']).filter((text) => !text.includes('"'));
  const json = fc.record({ speech: textOf(['"', '\\', '}', '{', 'a']), more: fc.jsonValue() });
  return reaching(
    ['whole'],
    fc.tuple(talk, json, talk, sizes),
    ([before, value, after, chunks]) => {
      const filter = new PreambleFilter();
      const passed = streamed(filter, before + JSON.stringify(value) + after, chunks);
      expect(filter.whole(passed)).toBe(JSON.stringify(value));
      return 'whole';
    },
  );
});

test('any error body gives a cause and one short line with no key in it', () => {
  const key = 'sk-0123456789abcdef';
  const message = textOf([key, 'no such model ', '\n', '\u001b[2J', 'a'.repeat(200)]);
  const sound = fc.oneof(
    fc.record({ error: fc.record({ message, code: fc.constant(429) }) }),
    fc.record({ detail: message, error: message }),
  );
  const bodies = fc.oneof(
    message,
    damaged(sound).map((body) => JSON.stringify(body)),
  );
  return reaching(
    ['bad-request', 'provider-error', 'unknown-model', 'network', 'blocked-address'],
    fc.tuple(bodies, fc.constantFrom(undefined, 302, 400, 404, 500)),
    ([body, status]) => {
      const { cause, detail = '' } = scrub(classify(providerError(body, status)), key);
      expect(detail).toMatch(/^\P{Cc}{0,300}$/u);
      expect(detail).not.toContain(key);
      return cause;
    },
  );
});
