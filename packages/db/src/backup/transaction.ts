import type pg from 'pg';

/** So that a value's text does not depend on how a server is set up, and no timeout cuts the work short. */
const SESSION_SETTINGS = `
  SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres; SET LOCAL bytea_output = hex;
  SET LOCAL extra_float_digits = 3;
  SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`;

export async function inTransaction<Result>(
  pool: pg.Pool,
  mode: string,
  work: (client: pg.ClientBase) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect();
  // A connection that breaks between two queries fails the next one, and must not end the process.
  client.on('error', () => {});
  try {
    await client.query(`BEGIN ${mode}; ${SESSION_SETTINGS}`);
    const result = await work(client);
    await client.query('COMMIT');
    return result;
  } catch (error) {
    // It fails only on a lost connection, whose transaction the server has undone.
    await client.query('ROLLBACK').catch(() => {});
    throw error;
  } finally {
    client.release();
  }
}
