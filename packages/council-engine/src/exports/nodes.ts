import type {
  BlockContent,
  Blockquote,
  Heading,
  List,
  ListItem,
  Paragraph,
  PhrasingContent,
  Table,
} from 'mdast';
import { printable } from './printable';

/** A string is always plain text: whatever Markdown it holds is escaped when the tree is written. */
export type Inline = string | PhrasingContent;

/** Control characters go before escaping, since taking one out later could join `<` to a tag name. */
function plain(text: string): PhrasingContent[] {
  return printable(text)
    .replace(/^\n+|(?<!\n)\n+$/g, '')
    .split(/(\n)/)
    .filter((value) => value !== '')
    .map((value) => (value === '\n' ? { type: 'break' } : { type: 'text', value }));
}

export const strong = (text: string): Inline => ({ type: 'strong', children: plain(text) });

export const emphasis = (text: string): Inline => ({ type: 'emphasis', children: plain(text) });

export const link = (text: string, url: string): Inline => ({
  type: 'link',
  url,
  children: plain(text),
});

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export function heading(depth: Heading['depth'], text: string): Heading {
  return { type: 'heading', depth, children: plain(text) };
}

export function paragraph(...parts: Inline[]): Paragraph {
  const children = parts.flatMap((part) => (typeof part === 'string' ? plain(part) : [part]));
  return { type: 'paragraph', children };
}

export function quotation(...children: BlockContent[]): Blockquote {
  return { type: 'blockquote', children };
}

export function item(blocks: BlockContent[], below: ListItem[] = []): ListItem {
  const children = below.length > 0 ? [...blocks, bullets(below)] : blocks;
  return { type: 'listItem', spread: false, children };
}

export function bullets(children: ListItem[]): List {
  return { type: 'list', spread: false, children };
}

export function list(items: readonly string[]): List {
  return bullets(items.map((text) => item([paragraph(text)])));
}

/** The first row is the header. */
export function table(rows: readonly (readonly string[])[]): Table {
  return {
    type: 'table',
    children: rows.map((cells) => ({
      type: 'tableRow',
      children: cells.map((cell) => ({ type: 'tableCell', children: plain(cell) })),
    })),
  };
}

/** A heading with its blocks, or nothing when it would head nothing. */
export function section(title: string, blocks: readonly BlockContent[]): BlockContent[] {
  return blocks.length > 0 ? [heading(2, title), ...blocks] : [];
}

export function subsection(title: string, blocks: readonly BlockContent[]): BlockContent[] {
  return blocks.length > 0 ? [heading(3, title), ...blocks] : [];
}
