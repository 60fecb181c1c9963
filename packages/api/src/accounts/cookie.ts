import type { IncomingMessage } from 'node:http';
import { sql } from '@council/db';
import { DAY_MS } from '@council/engine';
import { parse as parseCookies } from 'cookie';
import { LRUCache } from 'lru-cache';
import { getToken, type GetTokenParams } from 'next-auth/jwt';
import { z } from 'zod';
import { startChore } from '../server/chore';
import type { Services } from '../server/services';

const WATCH_MS = 2_000;

/** Someone who has just shown who they are, as their row stood when they did. */
export interface Proven {
  id: string;
  signInsEndedAt: Date | null;
}

const Claims = z.object({
  sub: z.string(),
  /** When the person's sign-ins were last ended. It is compared for equality, so no clock matters. */
  epoch: z.number(),
  /** next-auth's own expiry moves on whenever the cookie's holder asks. */
  until: z.number(),
});

const epochOf = ({ signInsEndedAt }: Pick<Proven, 'signInsEndedAt'>) =>
  signInsEndedAt?.getTime() ?? 0;

export function claimsFor(person: Proven, days: number): z.infer<typeof Claims> {
  return { sub: person.id, epoch: epochOf(person), until: Date.now() + days * DAY_MS };
}

export const cookiesOf = ({ headers }: IncomingMessage) => parseCookies(headers.cookie ?? '');

const decrypted = new LRUCache<string, z.infer<typeof Claims>>({ max: 10_000, maxSize: 10e6 });

/** Remembered, since decrypting a cookie costs as much as storing a post. */
async function claimsIn({ config, site }: Pick<Services, 'config' | 'site'>, cookie = '') {
  const key = `${config.keys.fingerprint} ${site.secure} ${cookie}`;
  const known = decrypted.get(key);
  if (known) return known;

  const req = { cookies: parseCookies(cookie), headers: {} } as GetTokenParams['req'];
  const token = await getToken({ req, secret: config.keys.cookie, secureCookie: site.secure });
  const claims = Claims.safeParse(token).data;
  if (claims) decrypted.set(key, claims, { size: key.length });
  return claims;
}

const People = z.array(z.object({ signInsEndedAt: z.date().nullable() }));

/** Who sent this request, by its next-auth cookie. */
export async function identify(
  services: Pick<Services, 'config' | 'site' | 'prisma'>,
  request: IncomingMessage,
): Promise<string | undefined> {
  const claims = await claimsIn(services, request.headers.cookie);
  if (!claims || claims.until < Date.now()) return undefined;

  const [person] = People.parse(
    await services.prisma.$prepared(sql`
      SELECT sign_ins_ended_at AS "signInsEndedAt" FROM people WHERE id = ${claims.sub}`),
  );
  // A guest goes with their deleted session, and is told that it is gone rather than to sign in.
  return !person || epochOf(person) === claims.epoch ? claims.sub : undefined;
}

/**
 * Drops the sockets of those whose sign-ins were ended, since a socket is identified only as it
 * connects. It asks the database because the command line, in another process, may have ended them.
 */
export function watchSignIns({ prisma, disconnect, logger }: Services) {
  let seen = new Date();

  async function look(): Promise<void> {
    const ended = await prisma.person.findMany({
      where: { signInsEndedAt: { gt: seen } },
      select: { id: true, signInsEndedAt: true },
      orderBy: { signInsEndedAt: 'asc' },
    });
    for (const { id } of ended) disconnect(id);
    seen = ended.at(-1)?.signInsEndedAt ?? seen;
  }

  return startChore(WATCH_MS, look, (err) =>
    logger.warn({ err }, 'Ended sign-ins could not be looked for'),
  );
}
