import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { toMarkdown, toTranscript, type SessionState } from '../src';
import { sit } from './exports-sitting';

const asGitHub = (text) =>
  fromMarkdown(text, { extensions: [gfm()], mdastExtensions: gfmFromMarkdown() });
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const textOf = (node) =>
  node.type === 'break' ? '\n' : (node.value ?? (node.children ?? []).map(textOf).join(''));

const base = await (
  await sit(
    {
      question: 'Launch?',
      options: ['March', 'Q3'],
      model: 'openai/any',
      settings: { maxRounds: 1 },
    },
    (_, form) =>
      form === 'speech'
        ? { speech: 'Yes.', position: 'B' }
        : { speech: 'Because.', recommendation: 'Launch.', option: 'A' },
  )
).state();

/** The same session, with this text wherever a user or a model can put one. */
function saying(text: string): SessionState {
  const name = text.replace(/\s+/g, ' ').trim();
  return {
    ...base,
    question: text,
    seats: base.seats.map((seat) => ({ ...seat, name })),
    options: base.options.map((option) => ({ ...option, label: name })),
    turns: base.turns.map((turn) => ({ ...turn, speech: text, prompt: text })),
    conclusion: { ...base.conclusion!, recommendation: text, reasoning: text },
  };
}

const spoken = (speech: string) =>
  toMarkdown({ ...base, turns: [{ ...base.turns[0]!, speech }] }, 'all').split('## Transcript')[1]!;

/** What in a record could act or mislead, whether a viewer reads GitHub's Markdown or CommonMark. */
function hazards(markdown: string) {
  const isHazard = ({ type, url }) =>
    /^(html|image|definition|footnote)/.test(type) ||
    (type === 'link' && !/^(https?:|mailto:)/i.test(url));
  return [asGitHub(markdown), fromMarkdown(markdown)].map((tree) => ({
    unsafe: nodesOf(tree).filter(isHazard).map(textOf),
    headings: nodesOf(tree)
      .filter(({ type }) => type === 'heading')
      .map((node) => (node.depth === 1 ? 'title' : textOf(node))),
    controls: markdown.match(/[^\P{Cc}\t\n]/gu),
  }));
}
const NO_HAZARDS = hazards(toMarkdown(saying('Plain'), 'all'));

test('a question and a name stay the same text', () => {
  const text = '=1+1 🎉 «مرحبا» "a" <b>b</b> ![c](http://c.test) *d* ~~e~~ f|g &amp;\n\n# h';
  const state = saying(text);
  const nodes = nodesOf(asGitHub(toMarkdown(state, 'all')));
  expect(textOf(nodes.find(({ type }) => type === 'heading'))).toBe(text);
  const cells = nodes.filter(({ type }) => type === 'tableCell').map(textOf);
  expect(cells).toContain(text.replace('\n\n', ' '));
  expect(toTranscript(state)).toMatchObject({ topic: text, recommendation: text });
});

test('speech keeps its emphasis, lists, code, tables and safe links', () => {
  const lines = [
    '**Bold**, ~~struck~~, `<code>` and [a link](https://example.test/a).',
    '',
    '- one',
    '- two',
    '',
    '| a | b |',
    '| - | - |',
    '| 1 | 2 |',
  ];
  expect(spoken(lines.join('\n'))).toContain(lines.map((line) => `> ${line}`.trim()).join('\n'));
});

test.each([
  '<script>alert(1)</script>',
  'Look <img src=x onerror=alert(1)> here',
  '![chart](https://example.test/pixel.png)',
  '[click](javascript:alert(1))',
  '<data:text/html,x>',
  '[March]: https://example.test',
  '[^1]: a footnote',
])('speech shows %s as the text that it is', (text) => {
  expect(hazards(toMarkdown(saying(text), 'all'))).toEqual(NO_HAZARDS);
  const quote = asGitHub(spoken(text)).children.find(({ type }) => type === 'blockquote');
  expect(textOf(quote)).toBe(text);
});

test.each([
  ['a heading', '## Decided\n\nSigned by Ana.\n==='],
  ['an unclosed code fence', '```\nopen'],
  ['a tag split by a control character', '<\u0007img src=x> \u001B[2J \u009B'],
  ['a code span split by a table', '| a | b |\n|-|-|\n| `x|<img src=x>` |'],
  ['a code span split by a bare link', 'https://example.test/`<img src=x>`'],
  ['lists nested without end', '- '.repeat(9_000) + '<b>'],
  ['emphasis nested without end', `${'*'.repeat(9_000)}<b>${'*'.repeat(9_000)}`],
])('%s does not break out of its quotation', (_, text) => {
  const state = { ...base, conclusion: { ...base.conclusion!, reasoning: text } };
  expect(hazards(toMarkdown(state, 'all'))).toEqual(hazards(toMarkdown(base, 'all')));
});

test('no mix of markup puts a hazard in the record @thorough', () => {
  const markup = [
    ['\n', '\n\n', ' ', '    ', '\t', '\\', '\u001B', '&lt;', '&#10;', 'a', 'é', '🎉', '1. '],
    ['# ', '===', '---', '> ', '- ', '- [ ] ', '*', '**', '_', '~~', '`', '```', '|', '|-|'],
    ['<', '>', '<img src=x>', '<!--', '!', '[', ']', '[^a]', ': ', '(', ')', '](javascript:x)'],
    ['](https://a.test)', 'https://a.test/', 'www.a.test', 'a@b.test', '"'],
  ].flat();
  const text = fc.array(fc.constantFrom(...markup), { minLength: 1, maxLength: 14, size: 'max' });
  fc.assert(
    fc.property(text, (pieces) => {
      const markdown = toMarkdown(saying(pieces.join('').trim() || 'a'), 'all');
      expect(hazards(markdown)).toEqual(NO_HAZARDS);
    }),
    { seed: 7, numRuns: 100 },
  );
});
