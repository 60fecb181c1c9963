import { createRequire } from 'node:module';
import type { RequestHandler } from 'express';
import type { NextAuthOptions } from 'next-auth';
import type { CredentialsConfig } from 'next-auth/providers/credentials';
import { z } from 'zod';
import { Id } from '../access/tokens';
import { faultOf } from '../server/errors';
import { readInput } from '../server/input';
import type { Services } from '../server/services';
import { admitNewGuest } from '../sessions/guests';
import { rejoin } from '../sessions/rejoin';
import { claimsFor, cookiesOf, type Proven } from './cookie';
import { Email, Name } from './fields';
import { checkPassword } from './passwords';

// next-auth is CommonJS with a default export, which loaders unwrap differently; `require` does not.
// Its types ask for Next's request and response, of which it uses only what is given below.
const { default: nextAuth } = createRequire(import.meta.url)('next-auth/next') as {
  default: (request: object, response: object, options: NextAuthOptions) => Promise<void>;
};

/** Serves next-auth here rather than in Next, whose bundle must not hold the database. */
export function signInRoutes(services: Services): RequestHandler<{ nextauth: string[] }> {
  // next-auth reads its public address from nowhere else.
  process.env.NEXTAUTH_URL = services.site.origin;
  return (request, response) => {
    const { method, headers, params } = request;
    const query = { ...request.query, ...params };
    const asNext = {
      method,
      headers,
      query,
      body: request.body as unknown,
      cookies: cookiesOf(request),
    };
    return nextAuth(asNext, response, optionsFor(services, request.ip ?? ''));
  };
}

/** A guest has no password to change, so nothing ends their sign-ins. */
const asGuest = (id: string): Proven => ({ id, signInsEndedAt: null });

function optionsFor(services: Services, address: string): NextAuthOptions {
  const { config, site, logger } = services;
  // The options are one request's own.
  let proven: Proven | undefined;

  function provider<T>(id: string, fields: z.ZodType<T>, check: (given: T) => Promise<Proven>) {
    const authorize: CredentialsConfig['authorize'] = async (given, { headers }) => {
      try {
        site.requireOwnPage(z.string().optional().parse(headers?.origin));
        proven = await check(readInput(fields, given));
        return { id: proven.id };
      } catch (error) {
        // next-auth hands the message to the page.
        throw new Error(faultOf(error, logger).message, { cause: error });
      }
    };
    return { id, name: id, type: 'credentials', credentials: {}, authorize } as const;
  }

  return {
    secret: config.keys.cookie,
    useSecureCookies: site.secure,
    session: { strategy: 'jwt' },
    pages: { signIn: '/sign-in', error: '/sign-in' },
    logger: { error: (code) => logger.warn({ code }, 'next-auth refused a request') },
    callbacks: { jwt: ({ token }) => (proven ? claimsFor(proven) : token) },
    // A socket is identified only as it connects. Those on other devices connect again.
    events: {
      signOut({ token }) {
        if (token.sub) services.disconnect(token.sub);
      },
    },
    providers: [
      provider('password', z.object({ email: Email, password: z.string() }), (given) =>
        checkPassword(services, address, given),
      ),
      provider(
        'guest',
        z.object({ token: Id, name: Name, wantsSeat: z.stringbool().default(false) }),
        (given) => admitNewGuest(services, address, given).then(asGuest),
      ),
      provider('rejoin', z.object({ token: Id }), ({ token }) =>
        rejoin(services, address, token).then(asGuest),
      ),
    ],
  };
}
