import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { examplesIn } from '@council/testing';
import { expect } from '@playwright/test';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
export const run = promisify(execFile);

/** A user's shell, without what `npm run` adds: the checkout's programs and npm's own state. */
const SHELL = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'))),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':'),
  // Prisma's install script would fetch an engine that Council never runs.
  PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
};

/** The manual's own line. */
function lineOfManual(pattern: RegExp): string {
  const lines = examplesIn('docs/operators/installing.md', 'sh').flatMap((block) =>
    block.split('\n'),
  );
  const found = lines.filter((line) => pattern.test(line));
  expect(found, `lines of the manual like ${pattern}`).toHaveLength(1);
  return found[0];
}

const shell = (line: string, cwd: string, env = {}) =>
  run('sh', ['-c', line], { cwd, env: { ...SHELL, ...env } });

async function pack(folder: string) {
  await shell(lineOfManual(/^npm pack/), CHECKOUT, { npm_config_pack_destination: folder });
}

/** A repository of the files as they are now, whether or not they have been committed. */
async function snapshot(repository: string): Promise<string> {
  await run('git', ['init', '--quiet', '--bare', repository]);
  const git = (...args: string[]) =>
    run('git', ['--git-dir', repository, '--work-tree', CHECKOUT, ...args], { cwd: CHECKOUT });
  await git('add', '--all');
  await git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Test');
  return `git+${pathToFileURL(repository).href}`;
}

async function emptyProject(folder: string): Promise<string> {
  const project = join(folder, 'project');
  await mkdir(project);
  await writeFile(join(project, 'package.json'), '{ "type": "module" }');
  return project;
}

/** Each installs into an empty folder, and gives the project that can now import the package. */
export const WAYS = {
  async 'the tarball'(folder: string) {
    await pack(folder);
    const project = await emptyProject(folder);
    await shell(
      lineOfManual(/^npm install \S+\.tgz/).replace('/path/to/checkout', folder),
      project,
    );
    return project;
  },

  async 'a git URL'(folder: string) {
    const url = await snapshot(join(folder, 'council.git'));
    const project = await emptyProject(folder);
    await shell(lineOfManual(/^npm install git\+file/).replace(/git\+file\S+/, url), project);
    return project;
  },
};

/** Gives the command that the manual's first example leaves on the PATH. */
export async function installGlobally(folder: string): Promise<string> {
  await pack(folder);
  await shell(lineOfManual(/^npm install --global/), folder, { npm_config_prefix: folder });
  return join(folder, 'bin', 'council');
}

/** Compiles a program against the project's packages alone, save for Node's own types. */
export async function compile(project: string, source: string): Promise<string> {
  await writeFile(join(project, 'program.ts'), source);
  const typeRoots = join(CHECKOUT, 'node_modules/@types');
  const flags = ['--strict', '--module', 'nodenext', '--types', 'node', '--typeRoots', typeRoots];
  await run(join(CHECKOUT, 'node_modules/.bin/tsc'), [...flags, 'program.ts'], { cwd: project });
  return join(project, 'program.js');
}
