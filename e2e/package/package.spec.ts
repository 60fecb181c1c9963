import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { docx, pdf, typed, word } from '@council/documents/testing';
import { PASSWORD } from '../support/api';
import { expect, test } from '../support/fixtures';
import { startCouncil } from '../support/server';
import { CHECKOUT, compile, installGlobally, run, WAYS } from './install';

const PROVIDERS = ['anthropic', 'compatible', 'gemini', 'openai'];

let folder: string;
test.beforeEach(async () => void (folder = await mkdtemp(join(tmpdir(), 'council-package-'))));
test.afterEach(() => rm(folder, { recursive: true, force: true }));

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

for (const [way, install] of Object.entries(WAYS)) {
  test(`installed from ${way}, it serves, runs a council and is a library`, async ({
    browse,
    mock,
  }) => {
    const project = await test.step('install', () => install(folder));
    const bin = join(project, 'node_modules/.bin/council');
    await test.step('council serve', () => serves(bin, browse, mock));
    await test.step('council run', () => runsCouncil(bin, mock));

    await test.step('the library’s example', async () => {
      const program = await compile(project, join(CHECKOUT, 'examples/library.ts'));
      const env = mock.envFor('anthropic');
      const { stdout } = await run(process.execPath, [program], { cwd: project, env });
      expect(stdout).toMatch(/Finance: This is the view of[^]*Support: This is the view of/);
    });
  });
}

test('installed globally, it serves and runs a council', async ({ browse, mock }) => {
  const bin = await installGlobally(folder);
  await serves(bin, browse, mock);
  await runsCouncil(bin, mock);
});
