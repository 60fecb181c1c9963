import type { NextAuthOptions } from 'next-auth';
import { RateLimited } from '../../server/errors';
import type { Services } from '../../server/services';
import type { Proven } from '../cookie';
import { admit } from './admit';
import { discover } from './discovery';
import { readProfile } from './profile';
import { discoveredProvider, listedProvider, SIGN_ON } from './provider';
import { SignOnRefused, type SignOnRefusal } from './refusals';

interface Step {
  /** What follows /api/auth. */
  path: string[];
  address: string;
  origin?: string;
}

/** The provider is asked only as someone sets out for it and comes back, so nothing else waits on it. */
export async function signOnProviders(
  { config: { signOn }, site, limits }: Services,
  { path: [action, id], address, origin }: Step,
): Promise<NextAuthOptions['providers']> {
  if (!signOn) return [];
  if (id !== SIGN_ON) return [listedProvider(signOn)];

  // The cookies set on the way out are needed on the way back, which is to the public address.
  if (action === 'signin' && origin && origin !== site.origin) {
    throw new SignOnRefused('wrong-address');
  }
  await limits.spend('signIn', `${address} ${action === 'signin' ? 'out' : 'back'}`);
  const found = await discover(signOn).catch((error: Error) => {
    throw new SignOnRefused('provider-down', error.message);
  });
  return [discoveredProvider(signOn, found)];
}

/** The account of whoever came back from the provider. */
export async function signOn(services: Services, said: unknown): Promise<Proven> {
  const settings = services.config.signOn;
  if (!settings) throw new Error('Single sign-on is not set up.');
  return admit(services, readProfile(settings, said));
}

/** Where to send someone who was refused. It leads to the sign-in page, and keeps the page that they wanted. */
export function refusalLink({ site, logger }: Services, error: unknown): string {
  const link = (id: SignOnRefusal) => site.link(`/api/auth/signin?error=${id}`);
  if (error instanceof RateLimited) return link('rate-limited');
  if (error instanceof SignOnRefused) {
    logger.warn({ refusal: error.id, reason: error.reason }, 'A single sign-on was refused');
    return link(error.id);
  }
  logger.error({ err: error }, 'A single sign-on failed');
  return link('server-error');
}
