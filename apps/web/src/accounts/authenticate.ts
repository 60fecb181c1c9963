import { signIn, signOut } from 'next-auth/react';

interface Credentials {
  password: { email: string; password: string };
  guest: { token: string; name: string; wantsSeat: boolean };
  rejoin: { token: string };
}

/** Rejects with the server's reason. */
export async function authenticate<How extends keyof Credentials>(
  how: How,
  credentials: Credentials[How],
): Promise<void> {
  const result = await signIn(how, { ...credentials, redirect: false });
  if (!result?.ok) throw new Error(result?.error ?? 'The server cannot be reached.');
}

/** Loads the page afresh, so that nothing fetched as someone else is kept. */
export function enter(path: string): void {
  location.assign(path);
}

export async function leave(path = '/sign-in'): Promise<void> {
  await signOut({ redirect: false });
  enter(path);
}
