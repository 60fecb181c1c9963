import { LIMITS } from '@council/engine';
import { z } from 'zod';
import { Email, Name } from '../fields';
import { SignOnRefused } from './refusals';
import { isInDomains, type SignOnSettings } from './settings';

/** Someone for whose email the provider vouches. */
export interface Profile {
  issuer: string;
  subject: string;
  email: string;
  name: string;
}

const Claims = z.object({
  // Checked before it is lowered, which would turn the Kelvin sign into someone else's k.
  email: z.string().trim().pipe(z.email()).pipe(Email).optional().catch(undefined),
  // Some providers send it as text. Whatever is not a yes is a no.
  email_verified: z
    .unknown()
    .transform((said) => (said === undefined ? undefined : said === true || said === 'true'))
    .optional(),
  name: Name.optional().catch(undefined),
});

const Said = z.object({
  idToken: Claims.extend({ iss: z.string(), sub: z.string() }),
  userinfo: Claims,
});

/** Refuses all but a verified email in an allowed domain. */
export function readProfile(settings: SignOnSettings, said: unknown): Profile {
  const { idToken: token, userinfo: more } = Said.parse(said);

  // A yes counts only for the address that came with it.
  const { email, email_verified: verified = settings.assumeVerified } = more.email ? more : token;
  if (!email) throw new SignOnRefused('no-email');
  if (!verified || token.email_verified === false || more.email_verified === false) {
    throw new SignOnRefused('unverified-email');
  }
  if (!isInDomains(settings, email)) throw new SignOnRefused('other-domain');

  const name = token.name ?? more.name ?? email.replace(/@.*/, '').slice(0, LIMITS.name);
  return { issuer: token.iss, subject: token.sub, email, name };
}
