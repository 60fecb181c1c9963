import pg from 'pg';

/** What these turns take in a table with a row for each, and its key. */
export async function bytesInPlainTable(databaseUrl: string, speeches: readonly string[]) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    await client.query(`CREATE TABLE turns (
      session_id text, seq integer, at timestamptz, speaker text, speech text,
      PRIMARY KEY (session_id, seq))`);
    await client.query(
      `INSERT INTO turns SELECT 'a-session-id', seq, now(), 'Seat ' || seq % 3, speech
       FROM unnest($1::text[]) WITH ORDINALITY AS said (speech, seq)`,
      [speeches],
    );
    const { rows } = await client.query<{ bytes: number }>(
      `SELECT pg_total_relation_size('turns')::int AS bytes`,
    );
    return rows[0]?.bytes ?? NaN;
  } finally {
    await client.end();
  }
}
