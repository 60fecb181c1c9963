import type { BlockContent, Parent, RootContent } from 'mdast';
import { fromMarkdown, type Options } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { printable } from './printable';

const SAFE_LINK = /^(?:https?:\/\/|mailto:)/i;
/** Deeper than anyone writes, and far short of what would overflow the stack. */
const MAX_DEPTH = 24;

/** These are read as ordinary text. A definition would reach into other speakers' words. */
const NOT_MARKUP = ['htmlFlow', 'htmlText', 'definition', 'gfmFootnoteDefinition'];

const DIALECT: Options = {
  extensions: [gfm(), { disable: { null: NOT_MARKUP } }],
  // The one transform only finds more bare links, and recurses however deep the text nests.
  mdastExtensions: gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
};

/** Someone's own words as a quotation: their Markdown, less anything that could act or mislead. */
export function speech(words: string): BlockContent {
  const source = printable(words);
  const quoted: BlockContent = { type: 'blockquote', children: [] };
  const parent: Parent = quoted;
  parent.children = fromMarkdown(source, DIALECT).children.map((node) => tame(node, source, 1));
  return quoted;
}

function tame(node: RootContent, source: string, depth: number): RootContent {
  const asTyped = () => {
    const value = source.slice(node.position?.start.offset, node.position?.end.offset);
    return { type: 'text', value } as const;
  };
  if (node.type === 'image' || (node.type === 'link' && !SAFE_LINK.test(node.url))) {
    return asTyped();
  }
  if (depth > MAX_DEPTH) {
    if (node.type === 'blockquote' || node.type === 'list') {
      return { type: 'paragraph', children: [asTyped()] };
    }
    if (node.type === 'emphasis' || node.type === 'strong' || node.type === 'delete') {
      return asTyped();
    }
  }

  if ('children' in node) {
    const parent: Parent = node;
    parent.children = parent.children.map((child) => tame(child, source, depth + 1));
  }
  if (node.type !== 'heading') return node;
  const children = node.children.flatMap((one) => (one.type === 'strong' ? one.children : [one]));
  return { type: 'paragraph', children: children.length > 0 ? [{ type: 'strong', children }] : [] };
}
