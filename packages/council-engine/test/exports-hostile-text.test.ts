import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { mapTexts, toMarkdown, toTranscript, type SessionState } from '../src';
import { challenge, citing, collaborate, debate, quickChallenge } from './exports-histories';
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

const MARKUP = [
  ['\n', '\n\n', ' ', '    ', '\t', '\\', '\u001B', '&lt;', '&#10;', 'a', 'é', '🎉', '1. '],
  ['# ', '===', '---', '> ', '- ', '- [ ] ', '*', '**', '_', '~~', '`', '```', '|', '|-|'],
  ['<', '>', '<img src=x>', '<!--', '!', '[', ']', '[^a]', ': ', '(', ')', '](javascript:x)'],
  ['](https://a.test)', 'https://a.test/', 'www.a.test', 'a@b.test', '"'],
].flat();
const MIXED = fc.array(fc.constantFrom(...MARKUP), { minLength: 1, maxLength: 14, size: 'max' });

test('no mix of markup puts a hazard in the record @thorough', () => {
  fc.assert(
    fc.property(MIXED, (pieces) => {
      const markdown = toMarkdown(saying(pieces.join('').trim() || 'a'), 'all');
      expect(hazards(markdown)).toEqual(NO_HAZARDS);
    }),
    { seed: 7, numRuns: 100 },
  );
});

const STAGED = await Promise.all(
  [collaborate, debate, challenge, quickChallenge].map(async (hold) => (await hold()).state()),
);

/** A staged session, with this text in every speech, point, note, flag, name and source. */
function staging(state: SessionState, text: string): SessionState {
  const name = text.replace(/\s+/g, ' ').trim();
  const sectionsOf = ({ sections = [] }) => mapTexts(sections, () => text);
  const sources = [
    { url: `https://example.test/${text}`, title: text },
    { url: text, title: '' },
  ];
  return {
    ...state,
    question: text,
    brief: text,
    seats: state.seats.map((seat) => ({ ...seat, name })),
    options: state.options.map((option) => ({ ...option, label: name })),
    turns: state.turns.map((turn) => ({
      ...turn,
      speech: text,
      sections: sectionsOf(turn),
      calls: turn.calls.map((call) => ({ ...call, end: { ...call.end!, sources } })),
    })),
    conclusion: {
      ...state.conclusion!,
      recommendation: text,
      reasoning: text,
      sections: sectionsOf(state.conclusion!),
    },
  };
}

const stagedHazards = (state, text) => hazards(toMarkdown(staging(state, text), 'all'));

test.each(STAGED)('every section of $protocol, case %#, keeps text as text', (state) => {
  const line = '# <img src=x> ![a](https://a.test/a.png) [b](javascript:b) c|d \u001B[2J';
  const blocks = `<script>\n\n## Decided\n\n[b]: https://a.test\n\n${line}\n\n\`\`\``;
  const plain = stagedHazards(state, 'Plain');
  expect(plain[0]).toMatchObject({ unsafe: [], controls: null });
  for (const text of [line, line.slice(2), blocks])
    expect(stagedHazards(state, text)).toEqual(plain);
});

test('no mix of markup puts a hazard in a staged record @thorough', () => {
  const plain = STAGED.map((state) => stagedHazards(state, 'Plain'));
  fc.assert(
    fc.property(MIXED, fc.nat(STAGED.length - 1), (pieces, at) => {
      expect(stagedHazards(STAGED[at], pieces.join('').trim() || 'a')).toEqual(plain[at]);
    }),
    { seed: 7, numRuns: 40 },
  );
});

test('a source is a link only to a web page, and shows the host that it really leads to', async () => {
  const draft = citing(
    { url: 'https://bank.test@other.test/a)b', title: 'bank.test](https://bank.test)' },
    { url: 'javascript:alert(1)', title: 'Script' },
  );
  const markdown = toMarkdown(await (await debate({ 'draft gpt-b': draft })).state(), 'result');
  const [first] = nodesOf(asGitHub(markdown)).filter(({ type }) => type === 'link');
  expect(first.url).toBe('https://bank.test@other.test/a)b');
  expect(markdown).toContain(' (other.test)\n');
  expect(hazards(markdown)[0]!.unsafe).toEqual([]);
});
