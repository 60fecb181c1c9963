import type { Command } from 'commander';

/** Each imports its code only when it is run, so that no other command loads the database's. */
export function defineOperating(program: Command): void {
  program
    .command('backup')
    .description('write the whole database to one file')
    .argument('[FILE]', 'the file, or a folder to put a dated one in', '.')
    .option('--force', 'replace the file if it exists')
    .addHelpText(
      'after',
      `
Stop the server first, unless it runs on PostgreSQL. Keep the secret with the backup.

Examples:
  council backup
  council backup before-upgrade.backup`,
    )
    .action(async (file: string, options: { force?: boolean }) => {
      const { backUp } = await import('./backup');
      process.exitCode = await backUp(file, options);
    });

  program
    .command('restore')
    .description('fill an empty database from a backup')
    .argument('<FILE>', 'a file that backup wrote')
    .option('--check', 'only say whether it can be restored, and open no database')
    .addHelpText(
      'after',
      `
It needs the secret that the backup was made under, in the data folder or COUNCIL_SECRET.

Examples:
  council restore --check before-upgrade.backup
  DATABASE_URL=postgres://council@db.example.com/council council restore before-upgrade.backup`,
    )
    .action(async (file: string, options: { check?: boolean }) => {
      const { restore } = await import('./restore');
      process.exitCode = await restore(file, options);
    });

  program
    .command('reset-password')
    .description('give an account a new password, such as a locked-out admin’s')
    .argument('<EMAIL>', 'the account’s email')
    .addHelpText(
      'after',
      `
It asks for the password, or reads it from standard input. Stop the server first, unless it
runs on PostgreSQL.

Examples:
  council reset-password founder@example.com
  council reset-password founder@example.com < new-password.txt`,
    )
    .action(async (email: string) => {
      const { resetPasswordOf } = await import('./reset-password');
      process.exitCode = await resetPasswordOf(email);
    });

  program
    .command('doctor')
    .description('check the settings, database, Redis, address and providers')
    .option('--call', 'also make one small call to each model, which its provider bills')
    .addHelpText(
      'after',
      `
Give it the server’s settings. It changes nothing, and exits 1 if it finds a fault.

Examples:
  council doctor
  COUNCIL_URL=https://council.example.com council doctor --call`,
    )
    .action(async (options: { call?: boolean }) => {
      const { doctor } = await import('../doctor/doctor');
      process.exitCode = await doctor(options);
    });
}
