import type { Nodes } from 'mdast';
import { speech } from './speech';

const RUN_ON = new Set(['paragraph', 'strong', 'emphasis', 'delete', 'link', 'tableCell']);

/** Someone's Markdown as a reader of the page sees it, with a line for each block. */
export const plainText = (words: string): string => textOf(speech(words));

function textOf(node: Nodes): string {
  if ('value' in node) return node.value;
  if (!('children' in node)) return '\n';
  return node.children.map(textOf).join(RUN_ON.has(node.type) ? '' : '\n');
}
