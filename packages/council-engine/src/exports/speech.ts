import type { BlockContent, Blockquote, Parent, RootContent } from 'mdast';
import { fromMarkdown, type Options } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfmAutolinkLiteral } from 'micromark-extension-gfm-autolink-literal';
import { gfmStrikethrough } from 'micromark-extension-gfm-strikethrough';
import { gfmTable } from 'micromark-extension-gfm-table';
import { gfmTaskListItem } from 'micromark-extension-gfm-task-list-item';
import { isTooTangled } from '../input/markdown';
import { paragraph, quotation, type Inline } from './nodes';
import { printable } from './printable';

const SAFE_LINK = /^(?:https?:\/\/|mailto:)/i;

/** These are read as ordinary text. A definition would reach into other speakers' words. */
const NOT_MARKUP = ['htmlFlow', 'htmlText', 'definition'];

/** GitHub's, less its footnotes, which are definitions too. */
const SYNTAX = [
  gfmStrikethrough(),
  gfmTable(),
  gfmTaskListItem(),
  { disable: { null: NOT_MARKUP } },
];
const mdastExtensions = gfmFromMarkdown();

/** Looking for bare addresses is half the work of parsing, and most speech has none. */
const dialectFor = (source: string): Options => ({
  extensions: /@|www\.|:\/\//i.test(source) ? [gfmAutolinkLiteral(), ...SYNTAX] : SYNTAX,
  mdastExtensions,
});

/** Someone's own words as a quotation: their Markdown, less anything that could act or mislead. */
export function speech(words: string): Blockquote {
  const source = printable(words);
  if (isTooTangled(source)) return quotation(paragraph(source));

  const quoted = quotation();
  adopt(quoted, fromMarkdown(source, dialectFor(source)).children, source);
  return quoted;
}

/** A few of someone's words, after a lead of ours. More than a paragraph goes into a quotation. */
export function worded(lead: Inline[], words = ''): BlockContent[] {
  const quoted = speech(words);
  const [first, ...rest] = quoted.children;
  if (first?.type === 'paragraph' && rest.length === 0)
    return [paragraph(...lead, ...first.children)];

  const label = lead.flatMap((part, at) =>
    typeof part === 'string' && at === lead.length - 1 ? part.trimEnd() || [] : part,
  );
  return [...(label.length > 0 ? [paragraph(...label)] : []), ...(first ? [quoted] : [])];
}

function adopt(parent: Parent, children: readonly RootContent[], source: string): void {
  parent.children = children.map((child) => tame(child, source));
}

function tame(node: RootContent, source: string): RootContent {
  if (node.type === 'image' || (node.type === 'link' && !SAFE_LINK.test(node.url))) {
    const { start, end } = node.position ?? {};
    return { type: 'text', value: source.slice(start?.offset, end?.offset) };
  }
  if ('children' in node) adopt(node, node.children, source);
  if (node.type !== 'heading') return node;

  const children = node.children.flatMap((one) => (one.type === 'strong' ? one.children : [one]));
  return { type: 'paragraph', children: children.length > 0 ? [{ type: 'strong', children }] : [] };
}
