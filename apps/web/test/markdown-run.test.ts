import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { MarkdownRun } from '@/ui/markdown';

const shown = (source, marks?) =>
  renderToStaticMarkup(createElement(MarkdownRun, { marks }, source))
    .replace(/\s+/g, ' ')
    .trim();

test.each([
  ['The facts:\n\n- Cost: 15%\n- Margin: 3\n\nAsk.', 'The facts: Cost: 15% · Margin: 3 · Ask.'],
  ['# Aims\n\n1. Meter\n   - by seat\n2. Bill', 'Aims · Meter · by seat · Bill'],
  ['| Cost | 15 | |\n|-|-|-|\n| Margin | 3 | up |', 'Cost · 15 · Margin · 3 · up'],
  ['- It is **late.**\n- Is it “dear?”\n- No', 'It is <strong>late.</strong> Is it “dear?” No'],
  ['One line,\nwrapped', 'One line, wrapped'],
])('a preview keeps the parts of %j apart', (source, expected) => {
  expect(shown(source)).toBe(expected);
});

test('a phrase is still marked across two items', () => {
  expect(shown('- one\n- two', ['one\n- two'])).toBe('<mark>one</mark> · <mark>two</mark>');
});
