import { randomBytes } from 'node:crypto';
import { extendLedger, readLedger } from '@council/db';
import { createSigner, verifyLog, writeEvent } from '@council/engine';
import { describe, expect, test } from 'vitest';
import { newEmail, refusal, setUp, sharedServer, Team } from './harness';

const server = await sharedServer({ COUNCIL_ALLOWED_ENDPOINTS: '127.0.0.1:9' });
const first = await setUp(server);
const { api } = first.admin;
const KEY = 'sk-never-in-the-ledger';

async function newTeam() {
  const { id } = await api.workspaces.create.mutate({ name: 'Pricing' });
  return new Team(first.admin, id);
}

test('changes to people and keys are recorded in order, signed, and without any secret', async () => {
  const { workspaceId } = first;
  const omar = await first.add('viewer', 'Omar');
  await api.members.setRole.mutate({ workspaceId, personId: omar.id, role: 'admin' });
  const { token } = await first.invite('member', 'priya@example.com');
  const [{ id }] = await api.invitations.list.query({ workspaceId });
  await omar.api.invitations.revoke.mutate({ workspaceId, id });
  await api.members.remove.mutate({ workspaceId, personId: omar.id });

  const save = (fields) => api.models.save.mutate({ workspaceId, ...fields });
  await save({ provider: 'openai', key: KEY });
  await save({ provider: 'openai', defaultModel: 'own' });
  await save({ provider: 'openai', key: `${KEY}-2` });
  await api.models.remove.mutate({ workspaceId, provider: 'openai' });
  await save({ provider: 'compatible', baseUrl: `http://127.0.0.1:9/${KEY}`, key: KEY });
  await save({ provider: 'compatible', baseUrl: 'http://127.0.0.1:9/v1' });

  const { words, lines, head, damage } = await first.ledger();
  expect(words).toEqual([
    'Founder created the workspace Head office, as its admin.',
    `Founder invited ${omar.email} as a viewer.`,
    `Omar (${omar.email}) joined as a viewer.`,
    'Founder changed Omar from a viewer to an admin.',
    'Founder invited priya@example.com as a member.',
    'Omar revoked the invitation of priya@example.com.',
    'Founder removed Omar, who was an admin.',
    'Founder saved the connection “OpenAI”, with a key.',
    'Founder saved the connection “OpenAI”, keeping its key.',
    'Founder saved the connection “OpenAI”, with a new key.',
    'Founder removed the connection “OpenAI”.',
    'Founder saved the connection “Compatible endpoint” at http://127.0.0.1:9, with a key.',
    'Founder saved the connection “Compatible endpoint” at http://127.0.0.1:9, dropping its key.',
  ]);
  expect(damage).toBeUndefined();
  const events = lines.map(({ event }) => event);
  expect(verifyLog({ format: 'council-log/1', events, head })).toMatchObject({ intact: true });
  expect(JSON.stringify(events)).not.toMatch(new RegExp(`${KEY}|${token}`));
});

test('what is refused, or changes nothing, leaves no entry', async () => {
  const team = await newTeam();
  const { workspaceId } = team;
  const personId = first.admin.id;
  await refusal(api.members.remove.mutate({ workspaceId, personId }));
  await refusal(api.models.save.mutate({ workspaceId, provider: 'openai' }));
  await api.members.setRole.mutate({ workspaceId, personId, role: 'admin' });
  await api.models.remove.mutate({ workspaceId, provider: 'openai' });
  await api.invitations.revoke.mutate({ workspaceId, id: 'nothing' });
  expect((await team.ledger()).words).toEqual([
    'Founder created the workspace Pricing, as its admin.',
  ]);
});

test('changes made at once each get one place in one chain', async () => {
  const team = await newTeam();
  const { workspaceId } = team;
  const save = (n) => api.models.save.mutate({ workspaceId, provider: 'gemini', key: `key-${n}` });
  await Promise.all([...Array(10).keys()].flatMap((n) => [team.invite('member'), save(n)]));

  const { words, damage } = await team.ledger();
  expect(damage).toBeUndefined();
  expect(words).toHaveLength(21);
  expect(words.filter((one) => one.endsWith('with a key.'))).toHaveLength(1);
});

test('no session route opens a ledger, and no list shows one', async () => {
  const { workspaceId } = first;
  const sessionId = (await first.ledger()).head.stream;
  for (const ask of [
    () => api.sessions.record.query({ sessionId }),
    () => first.admin.command(sessionId, 'session.close'),
    () => first.admin.enter(sessionId),
  ]) {
    expect(await refusal(ask())).toMatch(/^not-found: This session does not exist/);
  }
  expect((await api.sessions.list.query({ workspaceId })).sessions).toEqual([]);
});

describe('a ledger of four entries', async () => {
  const sql =
    (...statements) =>
    async (prisma, id) => {
      for (const statement of statements) await prisma.$executeRawUnsafe(statement, id);
    };
  const alter = (set, seq = 2) => `UPDATE events SET ${set} WHERE stream_id = $1 AND seq = ${seq}`;
  const cut = (which) => `DELETE FROM events WHERE stream_id = $1 AND seq ${which}`;
  const INVITED = { type: 'invitation.created', data: { role: 'admin' }, parts: { email: 'x' } };

  /** Chains entries on after `seq`, as anyone can. They are signed only if a key is given. */
  const forge =
    (seq, key, count = 1) =>
    async (prisma, stream) => {
      await sql(cut(`> ${seq}`))(prisma, stream);
      const { rows, head } = await readLedger(prisma, stream, 0);
      const stamp = { at: new Date().toISOString(), randomBytes };
      const events = [];
      while (events.length < count) {
        events.push(writeEvent(events.at(-1) ?? rows.at(-1).stored, INVITED, stamp));
      }
      const { seq: length, hash } = events.at(-1);
      const signed = key && createSigner(key).sign({ stream, length, hash });
      await extendLedger(prisma, events, signed ?? head);
    };

  const ALTERED = 'Entry 2 is not as it was written.';
  const UNSIGNED = expect.stringContaining('does not bear this server’s signature');
  const noted = (seq) => `Before entry ${seq}, the ledger did not end as the server had signed it.`;
  /** What is done, what the check then says, and what it says after the next append if that differs. */
  const TAMPERING = {
    'a changed role': [sql(alter(`data = '{"role":"admin"}'`)), ALTERED],
    'a changed name': [sql(alter(`parts = jsonb_set(parts, '{actor,value}', '"Eve"')`)), ALTERED],
    'a changed time': [sql(alter(`at = at - interval '1 day'`)), ALTERED],
    'a time that is no time': [sql(alter(`at = 'infinity'`)), ALTERED],
    'a row that is no entry': [sql(alter(`parts = '"Forged"', hash = 'x'`)), ALTERED],
    'a name swapped for its digest': [
      sql(
        alter(`parts = jsonb_set(parts, '{actor}', jsonb_build_object('absent', 'redacted', 'digest',
          encode(sha256(format('{"salt":%s,"value":%s}', parts#>'{actor,salt}', parts#>'{actor,value}')::bytea), 'hex')))`),
      ),
      ALTERED,
    ],
    'a missing entry': [sql(cut('= 2')), 'Entry 2 is missing.'],
    'a cut tail': [sql(cut('> 2')), 'Entries 3 to 4 are missing.'],
    'every entry cut': [sql(cut('> 0')), 'Entries 1 to 4 are missing.'],
    'a cut tail, with the head moved back': [
      sql(
        cut('> 2'),
        `UPDATE streams SET length = 2, head = head || jsonb_build_object('length', 2, 'hash',
          (SELECT encode(hash, 'hex') FROM events WHERE stream_id = $1 AND seq = 2)) WHERE id = $1`,
      ),
      UNSIGNED,
      noted(3),
    ],
    'no head': [sql(`UPDATE streams SET head = NULL WHERE id = $1`), UNSIGNED, noted(5)],
    'a rewritten last entry': [
      forge(3),
      expect.stringContaining('Entry 4 is not the one that was signed'),
      'Entry 5 is not as it was written.',
    ],
    'an added entry': [forge(4), 'Entry 5 was not written by this server.'],
    'a chain signed afresh with another key': [forge(2, randomBytes(32)), UNSIGNED, noted(4)],
  };

  const teams = {};
  for (const how of [...Object.keys(TAMPERING), 'long']) {
    const team = (teams[how] = await newTeam());
    await team.invite('viewer', newEmail());
    await team.invite('viewer', newEmail());
    await api.models.save.mutate({ workspaceId: team.workspaceId, provider: 'openai', key: KEY });
  }
  await server.whileStopped(async (prisma) => {
    await prisma.$executeRaw`ALTER TABLE events DISABLE TRIGGER keep_rows`;
    for (const [how, [tamper]] of Object.entries(TAMPERING)) {
      await tamper(prisma, `ledger:${teams[how].workspaceId}`);
    }
    await forge(4, server.config.keys.signing, 996)(prisma, `ledger:${teams.long.workspaceId}`);
  });

  test.each(Object.keys(TAMPERING))(
    'shows %s, lets a key be removed, and shows it still',
    async (how) => {
      const [, problem, later = problem] = TAMPERING[how];
      const { workspaceId } = teams[how];
      expect((await teams[how].ledger()).damage?.problem).toEqual(problem);

      await api.models.remove.mutate({ workspaceId, provider: 'openai' });
      const { damage, words } = await teams[how].ledger();
      expect(damage?.problem).toEqual(later);
      expect(words.at(-1)).toBe('Founder removed the connection “OpenAI”.');
    },
  );

  test('that grows to a thousand is checked across its pages', async () => {
    const { lines, damage } = await teams.long.ledger();
    expect([lines.length, damage]).toEqual([1000, undefined]);
  });
});
