import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { examplesIn } from '@council/testing';
import { expect, test } from 'vitest';
import { STATUSES } from '../src/rest/errors';
import { listOperations } from '../src/rest/operations';
import { ownServer, Program, setUp } from './harness';

const PAGE = 'docs/developers/rest-api.md';

async function withToken() {
  const server = await (await ownServer()).start();
  const team = await setUp(server);
  const program = await Program.of(team.admin, team);
  const env = { PATH: process.env.PATH, COUNCIL_URL: server.address, COUNCIL_TOKEN: program.token };
  const run = async (file, options, more) => {
    const where = { env: { ...env, ...more }, cwd: import.meta.dirname };
    return (await promisify(execFile)(file, options, where)).stdout;
  };
  return {
    team,
    program,
    shell: (line, more) => run('sh', ['-c', line], more),
    node: (code, more) => run(process.execPath, ['--input-type=module', '-e', code], more),
  };
}

test('the manual lists every route with its scope, and every error with its status', () => {
  const rows = readFileSync(new URL(`../../../${PAGE}`, import.meta.url), 'utf8')
    .split('\n')
    .map((row) =>
      row
        .replaceAll('`', '')
        .split(/ *\| */)
        .slice(1, 3),
    );
  const routes = listOperations().map(({ method, path, scope = 'Any' }) => [
    `${method.toUpperCase()} ${path}`,
    scope,
  ]);
  expect(rows.filter(([route]) => /^(GET|POST) /.test(route))).toEqual(routes);
  const errors = rows
    .filter(([status]) => /^\d{3}$/.test(status))
    .flatMap(([status, ids]) => ids.split(', ').map((id) => [id, Number(status)]));
  expect(Object.fromEntries(errors)).toEqual(STATUSES);
});

test('the REST examples do what the manual says @thorough', async () => {
  const { team, program, shell, node } = await withToken();
  const lines = examplesIn(PAGE, 'sh');
  const next = (more) => shell(lines.shift(), more);
  const nextJson = async (more) => JSON.parse(await next(more));
  const [reply, error] = examplesIn(PAGE, 'json').map((text) => JSON.parse(text));

  expect(await nextJson()).toMatchObject({ person: { name: 'Founder' } });
  const convened = await nextJson();
  expect(Object.keys(convened)).toEqual(Object.keys(reply));
  const unattended = { SESSION: convened.id };
  const { seq, conclusion } = await nextJson(unattended);
  expect(conclusion).toMatchObject({ source: 'offline' });
  const followed = await node(examplesIn(PAGE, 'js')[0], unattended);
  expect(followed).toMatch(new RegExp(`^1 session.opened\n.*\n${seq} session.ended\n$`, 's'));

  const { sessionId, moderator, guest } = await team.sitting();
  const attended = { SESSION: sessionId };
  const { turns } = await nextJson(attended);
  expect(await nextJson({ ...attended, TURN: turns[0].id })).toHaveProperty('seq');
  await guest.say('Launch.', 'A');
  await moderator.reaches('motion');
  await moderator.command('vote.open', { motion: 'Launch in March.' });
  expect(await nextJson(attended)).toHaveProperty('seq');

  expect(await nextJson()).toMatchObject({ sessions: [{ id: convened.id }] });
  expect(await next(unattended)).toContain('# Do we renew the contract?');
  expect(await nextJson()).toMatchObject({ text: expect.stringContaining('Do we renew') });
  expect(lines).toEqual([]);
  expect(await program.post('/sessions', { question: 'Why?', optons: [] })).toEqual(error);
});

test('the MCP examples do what the manual says @thorough', async () => {
  const { team, program, node } = await withToken();
  const printed = await node(examplesIn('docs/developers/mcp.md', 'js')[0]);
  const [{ id }] = (await program.get('/sessions', { q: 'billing' })).sessions;
  const { statement, conclusion } = await program.get(`/sessions/${id}`);
  expect(printed).toBe(`${statement} ${conclusion.recommendation}\n`);

  const [settings] = examplesIn('docs/developers/mcp.md', 'json');
  const { url, headers } = JSON.parse(settings.replace('YOUR_TOKEN', program.token)).mcpServers
    .council;
  const { urls } = await team.admin.api.apiTokens.list.query({ workspaceId: team.workspaceId });
  expect(new URL(url).pathname).toBe(new URL(urls.mcp).pathname);
  expect(headers).toEqual({ Authorization: program.headers.authorization });
});
