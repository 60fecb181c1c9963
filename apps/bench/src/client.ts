import type { AppRouter } from '@council/api';
import { createTRPCClient, httpLink } from '@trpc/client';
import { z } from 'zod';

export const clientAt = (url: string, cookie = '') =>
  createTRPCClient<AppRouter>({
    links: [httpLink({ url: `${url}/api/trpc`, headers: { cookie, origin: url } })],
  });
export type Client = ReturnType<typeof clientAt>;

const cookiesIn = ({ headers }: Response) =>
  headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ');

/** Signs in as a browser does, and gives the cookie. */
export async function signIn(url: string, account: { email: string; password: string }) {
  const csrf = await fetch(`${url}/api/auth/csrf`);
  const { csrfToken } = z.object({ csrfToken: z.string() }).parse(await csrf.json());
  const signedIn = await fetch(`${url}/api/auth/callback/password`, {
    method: 'POST',
    headers: { cookie: cookiesIn(csrf), origin: url },
    body: new URLSearchParams({ ...account, csrfToken, json: 'true' }),
  });
  if (!signedIn.ok) throw new Error(`Signing in failed with ${signedIn.status}.`);
  return cookiesIn(signedIn);
}
