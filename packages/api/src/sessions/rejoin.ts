import { createHmac, timingSafeEqual } from 'node:crypto';
import { authoriseInSession } from '../access/policy';
import { Denial } from '../server/errors';
import type { Services } from '../server/services';

const MAC_CHARACTERS = 32;

/** Derived rather than stored, so that a copy of the database signs nobody in. */
function tokenOf({ config }: Services, sessionId: string, personId: string): string {
  const mac = createHmac('sha256', config.keys.cookie).update(`rejoin ${sessionId} ${personId}`);
  return [sessionId, personId, mac.digest('hex').slice(0, MAC_CHARACTERS)].join('_');
}

/** Someone with an account signs in instead: a link must never open one. */
async function hasOnlyAName({ prisma }: Services, id: string): Promise<boolean> {
  return (await prisma.person.count({ where: { id, email: null } })) > 0;
}

/** The link that makes another device the same guest. It is shown to that guest alone. */
export async function rejoinLink(services: Services, sessionId: string, personId: string) {
  if (!(await hasOnlyAName(services, personId))) return null;
  return services.site.link(`/rejoin/${tokenOf(services, sessionId, personId)}`);
}

export async function followRejoinLink(services: Services, token: string) {
  const [sessionId = '', personId = ''] = token.split('_');
  const given = Buffer.from(token);
  const expected = Buffer.from(tokenOf(services, sessionId, personId));
  const isGenuine = given.length === expected.length && timingSafeEqual(given, expected);
  if (!isGenuine || !(await hasOnlyAName(services, personId))) {
    throw new Denial('link-expired', 'This personal link is not valid. Check that it is whole.');
  }
  return authoriseInSession(services, personId, sessionId, 'read');
}

/** Gives the id of the guest whose link this is. */
export async function rejoin(services: Services, address: string, token: string): Promise<string> {
  await services.limits.spend('link', address);
  const { person } = await followRejoinLink(services, token);
  await services.limits.refund('link', address);
  return person.id;
}
