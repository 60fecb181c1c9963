import { readFileSync } from 'node:fs';
import { fromMarkdown } from 'mdast-util-from-markdown';

const ROOT = new URL('../../../', import.meta.url);

/** The fenced blocks of one language on a page of the manual, in order, so that a test can run them. */
export function examplesIn(page: string, language: string): string[] {
  const { children } = fromMarkdown(readFileSync(new URL(page, ROOT), 'utf8'));
  return children.flatMap((node) =>
    node.type === 'code' && node.lang === language ? [node.value] : [],
  );
}
