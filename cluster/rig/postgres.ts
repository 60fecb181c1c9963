import { exec } from 'node:child_process';
import { promisify } from 'node:util';

const control = (action) =>
  promisify(exec)(`${process.env.COUNCIL_TEST_PG_CTL} ${action}`, { cwd: '/' });

/** An immediate stop is a crash, from which PostgreSQL recovers. Gives the function that starts it. */
export async function stopPostgres(mode = 'immediate') {
  await control(`stop --mode ${mode}`);
  // Unlike `start`, this takes the options that it last ran with.
  return () => control('restart');
}
