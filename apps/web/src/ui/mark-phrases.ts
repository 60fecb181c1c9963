import { escapeForPattern } from '@council/engine/view';
import type { Html, InlineCode, Parent, PhrasingContent, Root, Text } from 'mdast';

type Words = Text | InlineCode | Html;
interface Leaf {
  node: Words;
  parent: Parent;
}

/**
 * A remark plugin that puts `<mark>` around phrases quoted from the source. It looks in the words as
 * they are shown, since a phrase may start inside emphasis and end outside it.
 */
export function markPhrases(phrases: readonly string[]) {
  return (tree: Root) => {
    const leaves = leavesOf(tree);
    const shown = leaves.map(({ node }) => node.value).join('');
    const marked = Array.from({ length: shown.length }, () => false);
    for (const pattern of phrases.flatMap(patternOf)) {
      for (const { index, 0: found } of shown.matchAll(pattern))
        marked.fill(true, index, index + found.length);
    }

    let start = 0;
    for (const { node, parent } of leaves) {
      const own = marked.slice(start, (start += node.value.length));
      if (own.includes(true))
        parent.children.splice(parent.children.indexOf(node), 1, ...split(node, own));
    }
  };
}

function leavesOf(parent: Parent): Leaf[] {
  return parent.children.flatMap((node) => {
    if (node.type === 'text' || node.type === 'inlineCode' || node.type === 'html')
      return { node, parent };
    return 'children' in node ? leavesOf(node) : [];
  });
}

const LINE_MARKERS = /^\s*(?:(?:>|#+\s|[-+]\s|\d+[.)]\s)\s*)+/gm;

/** Spaces are lost between blocks, and Markdown's own marks may or may not have been shown. */
function patternOf(phrase: string): RegExp[] {
  const bare = phrase.replace(LINE_MARKERS, '').replace(/[\s*_`~|\\]/g, '');
  const characters = Array.from(bare, escapeForPattern);
  return characters.length > 0 ? [new RegExp(characters.join('[\\s*_`~|\\\\]*'), 'gu')] : [];
}

function split(node: Words, marked: readonly boolean[]): PhrasingContent[] {
  const starts = [...marked.keys()].filter((index) => marked[index] !== marked[index - 1]);
  return starts.map((start, index) => {
    const run = { type: node.type, value: node.value.slice(start, starts[index + 1]) };
    return marked[start] ? { type: 'emphasis', data: { hName: 'mark' }, children: [run] } : run;
  });
}
