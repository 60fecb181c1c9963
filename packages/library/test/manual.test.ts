import { execFile } from 'node:child_process';
import { cp, mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { examplesIn, startMockProvider } from '@council/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const EXAMPLES = examplesIn('docs/developers/typescript-api.md', 'ts');
const mock = await startMockProvider();
const project = await mkdtemp(join(tmpdir(), 'council-library-'));
const installed = join(project, 'node_modules/council');
const dist = join(installed, 'packages/library/dist');

const node = (args: string[], cwd = project) =>
  promisify(execFile)(process.execPath, args, { cwd, env: mock.env });

// A project outside the checkout, with the library built afresh where the package's `exports` say.
beforeAll(async () => {
  await mkdir(join(dist, '..'), { recursive: true });
  await cp(join(ROOT, 'package.json'), join(installed, 'package.json'));
  await symlink(join(ROOT, 'node_modules'), join(installed, 'node_modules'));
  await symlink(join(ROOT, 'node_modules/@types'), join(project, 'node_modules/@types'));
  await node([join(ROOT, 'packages/library/build.js')], join(dist, '..'));

  await Promise.all(EXAMPLES.map((code, at) => writeFile(join(project, `${at}.mts`), code)));
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    noUncheckedIndexedAccess: true,
    module: 'nodenext',
    lib: ['es2022'],
    types: ['node'],
  };
  await writeFile(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  await node([join(ROOT, 'node_modules/.bin/tsc')]).catch(({ stdout }) => expect.fail(stdout));
});
afterAll(async () => {
  await mock.close();
  await rm(project, { recursive: true });
});

const PRINTS = [
  /^Finance: [^]*Margins fall by 4 points[^]*^Support: [^]*^MaxRounds /m,
  /^\[ 'seats\[0\].model', 'maxRounds' \]\n$/,
  /^\nFinance: This is the view of claude[^]*\nSupport: [^]*The seats reached consensus/,
  /^Wait\.\n$/,
  /^Round 1: give your view[^]*Product \(person\)[^]*> The invoices are not ready\./,
  /^2 Completed\n$/,
  /^2\n$/,
];

test.concurrent.for([...EXAMPLES.keys()])(
  'example %i compiles and runs',
  async (at, { expect }) => {
    const running = node([`${at}.mjs`]);
    const { stdin, stdout } = running.child;
    if (EXAMPLES[at]!.includes('process.stdin')) {
      stdout!.once('data', () => stdin!.end('The invoices are not ready.\n'));
    }
    expect(await running).toEqual({ stdout: expect.stringMatching(PRINTS[at]!), stderr: '' });
  },
);

test('the first example is the one that ships, and fits in fifteen lines', async () => {
  const example = (await readFile(join(ROOT, 'examples/library.ts'), 'utf8')).trim();
  expect(EXAMPLES[0]).toBe(example);
  expect(example.split('\n').length).toBeLessThanOrEqual(15);
});

test('it exports what was promised, and its types stand alone', async () => {
  const types = await readFile(join(dist, 'index.d.ts'), 'utf8');
  expect(types).not.toMatch(/^import |\bimport\(/m);
  expect(
    types
      .match(/(?<=^export declare \w+ )\w+/gm)
      ?.sort()
      .join(' '),
  ).toBe(
    'Conclusion ConveneOptions Council CouncilBuilder CouncilError Floor Holder Model ModelRequest Person PersonAnswer PersonTurn Phase Problem Protocol Seat Session SessionEvent Speech Store Termination TerminationReason createMemoryStore readSession',
  );
});

test('it holds no server or database code, and needs only what the package installs', async () => {
  const maps = (await readdir(dist)).filter((name) => name.endsWith('.map'));
  const [workspaces, packages] = [new Set(), new Set<string>()];
  for (const map of maps) {
    const { sources } = JSON.parse(await readFile(join(dist, map), 'utf8'));
    for (const source of sources) workspaces.add(/([^/]+)\/src\//.exec(source)?.[1] ?? source);
    const code = await readFile(join(dist, map.replace(/\.map$/, '')), 'utf8');
    const imported = code.match(/(?<=(?:from |import\()")(?!\.|node:)(?:@[^/]+\/)?[^/"]+/g);
    for (const name of imported ?? []) packages.add(name);
  }
  expect(workspaces).toEqual(new Set(['council-engine', 'providers', 'library']));

  const { dependencies } = JSON.parse(await readFile(join(ROOT, 'package.json'), 'utf8'));
  expect(Object.keys(dependencies)).toEqual(expect.arrayContaining([...packages]));
  expect(packages).toContain('zod');
  expect([...packages].join(' ')).not.toMatch(/next|prisma|pg|trpc|socket|express|react|redis/);
});
