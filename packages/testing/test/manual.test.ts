import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const NOT_SOURCE = /^(\.(?!ci$).*|node_modules|dist|generated|test-results|playwright-report)$/;

const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : [path];
    });

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const within = (node) => [node, ...(node.children ?? []).flatMap(within)];

const FILES = filesIn('.');
const PAGES = new Map(
  FILES.filter((path) => /^(docs\/.*|README|CONTRIBUTING)\.md$/.test(path)).map((path) => [
    path,
    within(fromMarkdown(read(path))),
  ]),
);

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  (PAGES.get(page) ?? [])
    .filter(({ type }) => type === 'heading')
    .map((heading) =>
      within(heading)
        .map(({ value = '' }) => value)
        .join('')
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );

const linksOf = (page) =>
  PAGES.get(page)
    .flatMap(({ type, url, value }) =>
      type === 'html' ? (value.match(/(?<=\b(src|srcset|href)=")[^"]+/g) ?? []) : (url ?? []),
    )
    .filter((url) => !URL.canParse(url))
    .map((url) => {
      const [path, anchor] = url.split('#');
      return { page, url, anchor, target: path ? join(dirname(page), path) : page };
    });

const resolves = ({ target, anchor }) =>
  existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));

test('every relative link and anchor in the manual resolves', () => {
  const links = [...PAGES.keys()].flatMap(linksOf);
  expect(links.filter((link) => !resolves(link))).toEqual([]);
});

test('the manual’s index lists every page', () => {
  const listed = linksOf('docs/README.md').map(({ target }) => target);
  const unlisted = [...PAGES.keys()].filter((page) => !listed.includes(page));
  expect(new Set(unlisted)).toEqual(new Set(['CONTRIBUTING.md', 'README.md', 'docs/README.md']));
});

test('every page that the source names exists', () => {
  const named = FILES.filter((file) => /\.(tsx?|js|ya?ml|sql|prisma)$|^[^.]+$/.test(file)).flatMap(
    (file) =>
      [...read(file).matchAll(/\b(docs\/[\w/-]+\.md)(?:#([\w-]+))?/g)].map(
        ([, target, anchor]) => ({ file, target, anchor }),
      ),
  );
  expect(named).not.toEqual([]);
  expect(named.filter((mention) => !resolves(mention))).toEqual([]);
});
