import type { Nodes, Parents, Root } from 'mdast';

const ENDS_A_CLAUSE = /[\p{Terminal_Punctuation}…]['"’”)]*$/u;

/**
 * A remark plugin for text shown as one run. It puts a dot between list items, headings and cells,
 * which only their layout kept apart.
 */
export function partBlocks() {
  return (tree: Root) => {
    for (const block of blocksOf(tree).slice(0, -1)) {
      const words = wordsOf(block).trim();
      if (words === '') continue;
      block.children.push({ type: 'text', value: ENDS_A_CLAUSE.test(words) ? ' ' : ' · ' });
    }
  };
}

type Block = Extract<Parents, { type: 'paragraph' | 'heading' | 'tableCell' }>;

function blocksOf(node: Nodes): Block[] {
  if (node.type === 'paragraph' || node.type === 'heading' || node.type === 'tableCell')
    return [node];
  return 'children' in node ? node.children.flatMap(blocksOf) : [];
}

function wordsOf(node: Nodes): string {
  if ('value' in node) return node.value;
  return 'children' in node ? node.children.map(wordsOf).join('') : '';
}
