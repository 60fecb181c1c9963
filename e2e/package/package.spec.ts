import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { docx, pdf, typed, word } from '@council/documents/testing';
import { examplesIn } from '@council/testing';
import { PASSWORD } from '../support/api';
import { expect, test } from '../support/fixtures';
import { startCouncil } from '../support/server';
import { compile, installGlobally, run, WAYS } from './install';

const PROVIDERS = ['anthropic', 'compatible', 'gemini', 'openai'];

let folder: string;
test.beforeEach(async () => void (folder = await mkdtemp(join(tmpdir(), 'council-package-'))));
test.afterEach(() => rm(folder, { recursive: true, force: true }));

/** Each of these commands loads code of its own, which must have shipped. */
async function keepsOthersOut(bin: string, { url, dataFolder }) {
  const env = { PATH: process.env.PATH, COUNCIL_DATA_DIR: dataFolder, PORT: new URL(url).port };
  const council = (...args: string[]) => run(bin, args, { cwd: folder, env });
  for (const args of [['serve'], ['backup'], ['reset-password', 'ada@example.com']]) {
    await expect(council(...args)).rejects.toThrow('is in use by another Council process');
  }
  expect((await council('doctor')).stdout).toMatch(/^ok +Address: .*\nok +Sockets: /m);
}

/** Signing up needs the migrations and the native hasher, and an attachment needs the worker. */
async function serves(bin: string, browse, mock) {
  const server = await startCouncil({ bin, firstRun: true, env: mock.envFor('openai') });
  try {
    const ada = await browse({ baseURL: server.url });
    const assets = new Set();
    ada.page.on('response', (response) => {
      const [, kind] = /\/_next\/static\/.*\.(\w+)$/.exec(response.url()) ?? [];
      if (kind) assets.add(`${kind} ${response.status()}`);
    });

    await ada.page.goto(server.setupLink);
    const account = { 'Your name': 'Ada', Email: 'ada@example.com', Password: PASSWORD };
    await ada.fill({ ...account, 'Workspace name': 'Logbook' });
    await ada.press('Create workspace');
    await ada.follow('New session');

    const mimeType = 'application/octet-stream';
    await ada.field('Choose files').setInputFiles([
      { name: 'Survey.pdf', mimeType, buffer: pdf([typed('Most would pay for what they use.')]) },
      { name: 'Proposal.docx', mimeType, buffer: await docx(word.styled('Title', 'Pricing')) },
    ]);
    await expect(ada.button('Read Survey.pdf')).toBeVisible();
    await expect(ada.button('Read Proposal.docx')).toBeVisible();

    await ada.fill({ Question: 'Do we launch usage pricing in March?' });
    await ada.press('Open the room');
    await expect(ada.field('Guest link')).toBeVisible();
    await expect
      .poll(() => mock.requests.map(({ text }) => text).join())
      .toContain('Most would pay for what they use.');
    expect(assets).toEqual(new Set(['js 200', 'css 200', 'woff2 200']));
    await keepsOthersOut(bin, server);
  } finally {
    await server.remove();
  }
}

async function runsCouncil(bin: string, mock) {
  mock.reset();
  const env = { PATH: process.env.PATH, HOME: folder, ...mock.env };
  const file = join(import.meta.dirname, 'council.yaml');
  const { stdout } = await run(bin, ['run', file, '--detail', 'all'], { cwd: folder, env });
  for (const provider of PROVIDERS) expect(stdout).toContain(`This is the view of ${provider}-1.`);
}

/** The manual's first example is offline, so the one with two providers' models runs as well. */
async function isLibrary(project: string, mock) {
  async function printedBy(source: string) {
    const program = await compile(project, source);
    return (await run(process.execPath, [program], { cwd: project, env: mock.env })).stdout;
  }
  const examples = examplesIn('docs/developers/typescript-api.md', 'ts');
  expect(await printedBy(examples[0])).toMatch(
    /^Finance: [^]*Margins fall by 4 points[^]*^Support: [^]*^MaxRounds /m,
  );
  expect(await printedBy(examples.find((source) => source.includes('onEvent')))).toMatch(
    /Finance: This is the view of claude[^]*Support: This is the view of gpt/,
  );
}

for (const [way, install] of Object.entries(WAYS)) {
  test(`installed from ${way}, it serves, runs a council and is a library`, async ({
    browse,
    mock,
  }) => {
    const project = await test.step('install', () => install(folder));
    const bin = join(project, 'node_modules/.bin/council');
    await test.step('council serve', () => serves(bin, browse, mock));
    await test.step('council run', () => runsCouncil(bin, mock));

    await test.step('the library', () => isLibrary(project, mock));
  });
}

test('installed globally, it serves and runs a council', async ({ browse, mock }) => {
  const bin = await installGlobally(folder);
  await serves(bin, browse, mock);
  await runsCouncil(bin, mock);
});
