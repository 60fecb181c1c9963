import { hash, verify } from '@node-rs/argon2';
import type { Prisma } from '@council/db';
import { z } from 'zod';
import { enterForPerson } from '../audit/for-person';
import { Denial } from '../server/errors';
import { readInput } from '../server/input';
import type { Services } from '../server/services';
import type { Proven } from './cookie';
import { Email, NewPassword } from './fields';

/** Keyboards compose accented letters in more than one way. */
export const hashPassword = (password: string): Promise<string> => hash(password.normalize('NFKC'));

/** The person with this email and password. */
export async function checkPassword(
  { prisma, limits, config }: Services,
  address: string,
  { email, password }: { email: string; password: string },
): Promise<Proven> {
  const attempt = `${address} ${email}`;
  await limits.spend('signIn', address);
  await limits.spend('password', attempt);

  const person = await prisma.person.findUnique({ where: { email } });
  // An unknown email costs a hash too, so that timing does not tell which accounts exist.
  const matches = person?.passwordHash
    ? await verify(person.passwordHash, password.normalize('NFKC'))
    : await hashPassword(password).then(() => false);
  if (!person || !matches) {
    const hint = config.signOn ? ' If you have used single sign-on, sign in that way.' : '';
    throw new Denial('wrong-password', `The email or password is wrong.${hint}`);
  }

  await limits.forget('password', attempt);
  return person;
}

/** Every change of a password comes here, so that no cookie, socket or API token outlives the old one. */
export async function replacePassword(
  tx: Prisma.TransactionClient,
  id: string,
  password: { passwordHash: string | null; passwordFromOperator: boolean },
): Promise<Proven> {
  await tx.apiToken.deleteMany({ where: { personId: id } });
  return tx.person.update({ where: { id }, data: { ...password, signInsEndedAt: new Date() } });
}

const Reset = z.object({ email: Email, password: NewPassword });

/**
 * The operator's way to give an account back. It also unties it from single sign-on, which ties it
 * afresh the next time. Rejects with a `Refusal` for bad input, and a `Denial` for an unknown email.
 */
export async function resetPassword(
  { prisma, ledger }: Pick<Services, 'prisma' | 'ledger'>,
  given: z.input<typeof Reset>,
): Promise<{ name: string; email: string }> {
  const { email, password } = readInput(Reset, given);
  const passwordHash = await hashPassword(password);
  return prisma.$transaction(async (tx) => {
    const person = await tx.person.findUnique({ where: { email } });
    if (!person) throw new Denial('not-found', `No account has the email ${email}.`);

    const { id: personId, name } = person;
    await replacePassword(tx, personId, { passwordHash, passwordFromOperator: true });
    await tx.identity.deleteMany({ where: { personId } });
    await enterForPerson(tx, ledger, personId, {
      type: 'member.password-reset',
      data: { personId },
      parts: { name },
    });
    return { name, email };
  });
}
