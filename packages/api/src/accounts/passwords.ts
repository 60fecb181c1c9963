import { hash, verify } from '@node-rs/argon2';
import { Denial } from '../server/errors';
import type { Services } from '../server/services';

/** Keyboards compose accented letters in more than one way. */
export const hashPassword = (password: string): Promise<string> => hash(password.normalize('NFKC'));

/** The id of the person with this email and password. */
export async function checkPassword(
  { prisma, limits }: Services,
  address: string,
  { email, password }: { email: string; password: string },
): Promise<string> {
  const attempt = `${address} ${email}`;
  await limits.spend('signIn', address);
  await limits.spend('password', attempt);

  const person = await prisma.person.findUnique({ where: { email } });
  // An unknown email costs a hash too, so that timing does not tell which accounts exist.
  const matches = person?.passwordHash
    ? await verify(person.passwordHash, password.normalize('NFKC'))
    : await hashPassword(password).then(() => false);
  if (!person || !matches) throw new Denial('wrong-password', 'The email or password is wrong.');

  await limits.forget('password', attempt);
  return person.id;
}
