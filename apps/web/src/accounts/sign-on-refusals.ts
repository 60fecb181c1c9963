import type { SignOnRefusal } from '@council/api';

/** The last is next-auth's, for an error that the provider sent back. */
const REFUSALS: Record<SignOnRefusal | 'Callback', string> = {
  'provider-down':
    'Council cannot reach your sign-on provider. Try again soon, or use a password if you have one.',
  'wrong-address': 'Single sign-on works only at the address that you are now on. Try again here.',
  'rate-limited': 'Too many sign-in attempts. Try again in a minute.',
  'no-email':
    'Your provider did not give Council your email address. Ask whoever runs it to share that.',
  'unverified-email':
    'Your provider has not confirmed that your email address is yours. Verify it there, then try again.',
  'other-domain':
    'That account’s email is not in a domain that may sign in here. Try again with your work account.',
  'other-identity':
    'Your email belongs to an account that signs on as someone else. Ask whoever runs this server to reset it.',
  'not-invited': 'No workspace has invited your email yet. Ask an admin for an invitation.',
  'server-error': 'The server had an error. Try again.',
  Callback: 'Signing on was cancelled, or your provider did not allow it.',
};

const UNFINISHED =
  'Signing in could not be finished. Try again, and if this goes on, tell whoever runs this server.';

export function describeRefusal(id: string): string {
  return Object.entries(REFUSALS).find(([known]) => known === id)?.[1] ?? UNFINISHED;
}
