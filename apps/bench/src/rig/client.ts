import type { AppRouter } from '@council/api';
import { createTRPCClient, httpLink } from '@trpc/client';
import { z } from 'zod';

export const clientAt = (url: string, cookie = '') =>
  createTRPCClient<AppRouter>({
    links: [httpLink({ url: `${url}/api/trpc`, headers: { cookie, origin: url } })],
  });
export type Client = ReturnType<typeof clientAt>;

type Credentials =
  | { as: 'password'; email: string; password: string }
  | { as: 'guest'; token: string; name: string };

const cookiesIn = ({ headers }: Response) =>
  headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ');

let visitors = 0;

/** Signs in as a browser does, each time from another address, and gives the cookie. */
export async function signIn(url: string, { as, ...fields }: Credentials): Promise<string> {
  const headers = { origin: url, 'x-forwarded-for': `2001:db8:${(++visitors).toString(16)}::1` };
  const csrf = await fetch(`${url}/api/auth/csrf`, { headers });
  const { csrfToken } = z.object({ csrfToken: z.string() }).parse(await csrf.json());
  const signedIn = await fetch(`${url}/api/auth/callback/${as}`, {
    method: 'POST',
    headers: { ...headers, cookie: cookiesIn(csrf) },
    body: new URLSearchParams({ ...fields, csrfToken, json: 'true' }),
  });
  if (!signedIn.ok) throw new Error(`Signing in failed: ${await signedIn.text()}`);
  return cookiesIn(signedIn);
}
