import type pg from 'pg';
import { foreignKeysIn, quote, tablesIn, type Table } from './catalogue';
import { BadBackup, type Row, type TableStart } from './format';
import { readBackup } from './read';

const BATCH_CHARACTERS = 1_000_000;

/**
 * Fills the schema that the backup was made from. It gives the names of the backup's tables that no
 * migration makes: another program's, which shared the database.
 */
export async function loadRows(client: pg.ClientBase, file: string, signal?: AbortSignal) {
  const tables = await tablesIn(client);
  const strangers: string[] = [];
  let insert: string | undefined;
  let batch: Row[] = [];
  let size = 0;

  async function flush() {
    if (insert && batch.length > 0) await client.query(insert, [JSON.stringify(batch)]);
    batch = [];
    size = 0;
  }

  await withoutTies(client, tables, async () => {
    await readBackup(file, signal, async (content) => {
      if (Array.isArray(content)) {
        batch.push(content);
        for (const value of content) size += 1 + (value?.length ?? 0);
        if (size > BATCH_CHARACTERS) await flush();
        return;
      }
      await flush();
      if ('sequence' in content) {
        const { sequence, value } = content;
        await client.query('SELECT setval(to_regclass($1), $2)', [quote(sequence), value]);
        return;
      }
      const table = tables.find(({ name }) => name === content.table);
      insert = table && insertInto(table, content);
      // A migration or a first start may have put rows there, which the backup has too.
      if (table) await client.query(`DELETE FROM ${quote(table.name)}`);
      else strangers.push(content.table);
    });
    await flush();
  });
  return strangers;
}

/** Only names and types from the database's own catalogue reach the statement. */
function insertInto(table: Table, { columns }: TableStart): string {
  const values = columns.map((name, at) => {
    const column = table.columns.find((own) => own.name === name);
    if (column) return `(line ->> ${at})::${column.type}`;
    throw new BadBackup(`its table ${table.name} has a column ${name}, which no migration makes`);
  });
  return `INSERT INTO ${quote(table.name)} (${columns.map(quote).join()}) OVERRIDING SYSTEM VALUE
    SELECT ${values.join()} FROM jsonb_array_elements($1) AS line`;
}

/**
 * With no foreign key or trigger, rows can come in any order and are stored as they are. Putting a
 * key back checks every row. Unlike `session_replication_role`, this needs no superuser.
 */
async function withoutTies(client: pg.ClientBase, tables: Table[], work: () => Promise<void>) {
  const keys = await foreignKeysIn(client);
  const alter = (table: string, how: string) => client.query(`ALTER TABLE ${quote(table)} ${how}`);
  for (const { table, name } of keys) await alter(table, `DROP CONSTRAINT ${quote(name)}`);
  for (const { name } of tables) await alter(name, 'DISABLE TRIGGER USER');
  await work();
  for (const { name } of tables) await alter(name, 'ENABLE TRIGGER USER');
  for (const { table, name, definition } of keys) {
    await alter(table, `ADD CONSTRAINT ${quote(name)} ${definition}`);
  }
}
