import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { declaredFacts, migratedFacts } from './catalogue';
import { openStore } from './store';
import { migrationsFolder } from './test-database';

const { prisma } = await openStore();
const schema = readFileSync(`${migrationsFolder}/../schema.prisma`, 'utf8');

async function drift(client, text = schema) {
  const [declared, migrated] = [declaredFacts(text), await migratedFacts(client)];
  return [
    ...declared.filter((fact) => !migrated.includes(fact)),
    ...migrated.filter((fact) => !declared.includes(fact)),
  ].join('\n');
}

test('the migrations build what schema.prisma declares', async () => {
  expect(await migratedFacts(prisma)).toEqual(declaredFacts(schema));
});

test.each([
  ['CREATE TABLE notes (id text)', 'column notes.id'],
  ['ALTER TABLE people DROP COLUMN password_hash', 'column people.password_hash'],
  ['ALTER TABLE events ALTER v TYPE integer', 'column events.v integer'],
  ['ALTER TABLE events ALTER at TYPE timestamptz', 'column events.at timestamp with time zone'],
  ['ALTER TABLE people ALTER name DROP NOT NULL', 'column people.name text null'],
  [
    'ALTER TABLE streams ALTER length DROP DEFAULT',
    'streams.length integer not null, default none',
  ],
  ['ALTER TABLE events DROP CONSTRAINT events_pkey', 'id events(stream_id,seq)'],
  ['ALTER TABLE people DROP CONSTRAINT people_email_key', 'unique people(email)'],
  [
    'ALTER TABLE events DROP CONSTRAINT events_stream_id_fkey',
    'foreign events(stream_id) streams(id)',
  ],
  ['CREATE INDEX ON model_checks (at, workspace_id)', 'index model_checks(at,workspace_id)'],
  ["ALTER TYPE role RENAME VALUE 'viewer' TO 'reader'", 'enum role admin,member,reader'],
])('the check fails after %s', async (sql, fact) => {
  const rolledBack = prisma.$transaction(async (tx) => {
    await tx.$executeRawUnsafe(sql);
    throw new Error(await drift(tx));
  });
  await expect(rolledBack).rejects.toThrow(fact);
});

test('the check fails when schema.prisma gains a field', async () => {
  expect(await drift(prisma, schema.replace('model Person {', '$&\n  avatar Bytes?'))).toBe(
    'column people.avatar bytea null, default none',
  );
});
