import { createWriteStream } from 'node:fs';
import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { checkBackup, visitDatabase, writeBackup } from '@council/db';
import { exportCouncil, fileOfSet } from '@council/engine';
import { expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import {
  FIRST_ADMIN,
  ownServer,
  REACHES_RECEIVERS,
  sharedMock,
} from '../../packages/api/test/harness';
import { EXAMPLE, startIdentityProvider } from '../../packages/api/test/harness/identity-provider';
import { Draft } from '../../packages/council-engine/src/session/events';
import { tablesIn } from '../../packages/db/src/backup/catalogue';
import { contentsOf } from '../contents';
import { migrationDigests, releaseOf } from '../folders';
import { surfaces } from '../surface';
import { answerTo } from './answers';
import { BROKEN_MODEL, SEARCHED_WORD } from './panel';
import { holdSessions, leaveUnfinished, SEALED_REASON } from './sessions';
import { furnish, PROVIDER_KEY, share, wear } from './workspace';

const SECRET = 'made-up secret that guards nothing';

const mock = await sharedMock();

/** An installation that has been used for everything, stopped, and the files that were taken from it. */
async function useInstallation() {
  mock.reply(({ model, schema }) =>
    BROKEN_MODEL.endsWith(`/${model}`) ? { fault: 'refusal' } : { json: answerTo(schema) },
  );
  const identityProvider = await startIdentityProvider();
  identityProvider.register(EXAMPLE.COUNCIL_URL);
  onTestFinished(() => identityProvider.stop());
  const server = await ownServer({
    ...identityProvider.env,
    ...REACHES_RECEIVERS,
    COUNCIL_SECRET: SECRET,
    OPENAI_BASE_URL: mock.env.OPENAI_BASE_URL,
  });
  await server.start();

  const { team, council, ruleSet, webhookToken, outgoing } = await furnish(
    server,
    identityProvider,
  );
  const { admin, workspaceId } = team;
  const sessions = await holdSessions(team, ruleSet.id);
  await outgoing.attempted();
  // So that no restored copy sends to a port that is by then someone else's.
  await outgoing.setPaused(true);
  const unfinished = await leaveUnfinished(team);
  const shareToken = await share(team, sessions.panel);
  const ledgerEntries = (await team.ledger()).lines.length;
  await wear(team, webhookToken);

  const files = {
    'council.yaml': exportCouncil(council, 'Do we bake gluten-free loaves?', 'yaml'),
    'rule-set.json': fileOfSet(ruleSet),
  };
  for (const [protocol, sessionId] of Object.entries(sessions)) {
    const log = await admin.api.exports.session.query({ sessionId, format: 'log' });
    files[`logs/${protocol}.json`] = log;
    files[`contents/${protocol}.txt`] = contentsOf(JSON.parse(log));
  }
  const members = await admin.api.members.list.query({ workspaceId });
  const installation = {
    secret: SECRET,
    publicKey: (await (await admin.fetch('/api/identity')).json()).publicKey,
    workspaceId,
    admin: { email: FIRST_ADMIN.email, password: FIRST_ADMIN.password },
    members: members.map(({ name, email, role }) => ({ name, email, role })),
    providerKey: PROVIDER_KEY,
    apiToken: team.colleague.apiToken,
    shareToken,
    webhookToken,
    outgoingOrigin: new URL(outgoing.url).origin,
    ledgerEntries,
    search: { q: SEARCHED_WORD, sessionId: sessions.panel },
    unfinished,
    sealedReason: SEALED_REASON,
    council,
  };
  files['installation.json'] = `${JSON.stringify(installation, null, 2)}\n`;
  await server.stop();
  return { store: server.store, files };
}

test(`releases/${version} is saved`, async () => {
  const { store, files } = await useInstallation();
  const logs = Object.keys(files).filter((name) => name.startsWith('logs/'));
  const saved = logs.flatMap((name) => JSON.parse(files[name]).events.map(({ type }) => type));
  const unsaved = Draft.options
    .map(({ shape }) => shape.type.value)
    .filter((type) => !saved.includes(type));
  expect(unsaved, 'Have these events happen, in releases/save/panel.ts').toEqual([]);

  files['migrations.txt'] = `${migrationDigests().join('\n')}\n`;
  for (const [name, lines] of Object.entries(await surfaces()))
    files[`surface/${name}.txt`] = lines;

  const draft = await mkdtemp(join(tmpdir(), 'council-release-'));
  onTestFinished(() => rm(draft, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    await mkdir(dirname(join(draft, name)), { recursive: true });
    await writeFile(join(draft, name), text);
  }
  const backup = join(draft, 'installation.backup');
  await writeBackup(store, createWriteStream(backup));

  const { rowsIn } = await checkBackup(backup);
  const tables = await visitDatabase(store, ({ pool }) => tablesIn(pool));
  const empty = tables.map(({ name }) => name).filter((name) => !rowsIn.has(name));
  expect(empty, 'Give these tables rows, in releases/save/workspace.ts').toEqual([]);

  const folder = releaseOf(version).path();
  await rm(folder, { recursive: true, force: true });
  await cp(draft, folder, { recursive: true });
});
