import { createHash } from 'node:crypto';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type pg from 'pg';
import type { Place } from '../postgres';
import { readInstallation, visitDatabase } from '../visit';
import { quote, sequencesIn, tablesIn } from './catalogue';
import { FORMAT, Row, VERSION, type BackupHeader, type Content } from './format';
import { inTransaction } from './transaction';

/** Few, since one event can hold a whole brief. */
const PAGE = 200;

/** Streams every table as it was at one moment. A server on PostgreSQL goes on working meanwhile. */
export function writeBackup(place: Place, output: Writable, signal?: AbortSignal): Promise<void> {
  return visitDatabase(place, ({ pool }) =>
    inTransaction(pool, 'ISOLATION LEVEL REPEATABLE READ READ ONLY', async (client) => {
      const header: BackupHeader = {
        format: FORMAT,
        version: VERSION,
        madeAt: new Date().toISOString(),
        ...(await readInstallation(client, place)),
      };
      await pipeline(withDigest(pagesOf(client, header)), createGzip(), output, { signal });
    }),
  );
}

type Page = (BackupHeader | Content)[];

async function* pagesOf(client: pg.ClientBase, header: BackupHeader): AsyncGenerator<Page> {
  const tables = await tablesIn(client);
  // Holds off only a migration, which could otherwise change a table that is still to be read.
  await client.query(`LOCK ${tables.map(({ name }) => quote(name)).join()} IN ACCESS SHARE MODE`);

  yield [header];
  for (const table of tables) {
    const columns = table.columns.map(({ name }) => name);
    yield [{ table: table.name, columns }];
    const values = columns.map((name) => `${quote(name)}::text`).join();
    await client.query(`DECLARE backup CURSOR FOR SELECT ${values} FROM ${quote(table.name)}`);
    let rows: Row[];
    do {
      const page = await client.query({ text: `FETCH ${PAGE} FROM backup`, rowMode: 'array' });
      rows = Row.array().parse(page.rows);
      yield rows;
    } while (rows.length === PAGE);
    await client.query('CLOSE backup');
  }
  yield await sequencesIn(client);
}

const toLine = (value: unknown) => `${JSON.stringify(value)}\n`;

async function* withDigest(pages: AsyncIterable<Page>): AsyncGenerator<string> {
  const digest = createHash('sha256');
  for await (const page of pages) {
    const text = page.map(toLine).join('');
    digest.update(text);
    yield text;
  }
  yield toLine({ sha256: digest.digest('hex') });
}
