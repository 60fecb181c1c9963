import { createLedger, Email, resetPassword } from '@council/api/operator';
import {
  CannotOpenDatabase,
  pendingMigrations,
  visitDatabase,
  type PrismaClient,
} from '@council/db';
import { createSigner } from '@council/engine';
import { BadFile, type ExitCode } from '../exit';
import { askForPassword } from './ask-for-password';
import { operate, say } from './operate';

export function resetPasswordOf(typed: string): Promise<ExitCode> {
  const operation = { subject: typed, otherwise: 'Nothing was changed.' };
  return operate(operation, ({ place, config: { keys } }, signal) =>
    visitDatabase(place, async ({ pool, prisma }) => {
      if ((await pendingMigrations(pool, place, keys.fingerprint)).length > 0) {
        throw new CannotOpenDatabase(
          'The database is from an earlier release. Start the server once, which migrates it, and try again.',
        );
      }
      // First, so that nobody types a password twice in vain.
      const email = await requireAccount(prisma, typed);
      const password = await askForPassword(email, signal);
      signal.throwIfAborted();

      const ledger = createLedger(prisma, createSigner(keys.signing));
      const { name } = await resetPassword({ prisma, ledger }, { email, password });
      say(`${name} (${email}) has the new password, and is signed out everywhere.`);
    }),
  );
}

/** Whoever is locked out may have forgotten the address too. */
async function requireAccount(prisma: PrismaClient, typed: string): Promise<string> {
  const email = Email.safeParse(typed).data;
  if (email && (await prisma.person.count({ where: { email } })) > 0) return email;

  const admins = await prisma.person.findMany({
    where: { memberships: { some: { role: 'admin' } } },
    orderBy: { email: 'asc' },
    take: 10,
  });
  const hint =
    admins.length > 0
      ? `The admins include ${admins.map((admin) => admin.email).join(', ')}`
      : 'There is no admin yet: start the server, and follow the link that it prints';
  throw new BadFile(`no account has this email. ${hint}`);
}
