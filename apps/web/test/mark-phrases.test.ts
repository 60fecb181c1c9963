import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import ReactMarkdown from 'react-markdown';
import { expect, test } from 'vitest';
import { markPhrases } from '../src/ui/mark-phrases';

const shown = (source, phrases) =>
  renderToStaticMarkup(
    createElement(ReactMarkdown, { remarkPlugins: [() => markPhrases(phrases)] }, source),
  );

test.each([
  ['It rose 8% (net).', ['8% (net)'], 'It rose <mark>8% (net)</mark>.'],
  [
    'It is **up 30%** now',
    ['30%** now'],
    'It is <strong>up <mark>30%</mark></strong><mark> now</mark>',
  ],
  [
    'Call `max_rows` twice',
    ['max_rows` twice'],
    'Call <mark><code>max_rows</code></mark><mark> twice</mark>',
  ],
  ['one two three', ['one two', 'two three'], '<mark>one two three</mark>'],
  ['👍 سعر 30% <b>', ['سعر 30% <b>'], '👍 <mark>سعر 30% </mark><mark>&lt;b&gt;</mark>'],
  ['Nothing of it', ['absent', '**', ''], 'Nothing of it'],
])('a flag is marked in the words as they are shown: %s', (source, phrases, expected) => {
  expect(shown(source, phrases)).toBe(`<p>${expected}</p>`);
});
