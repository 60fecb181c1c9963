import type { Prisma } from '@council/db';
import { hashToken } from '../access/tokens';
import { Denial } from '../server/errors';
import type { Message } from './message';

/** Longer than most senders go on retrying, and shorter than the gap between a daily job's calls. */
const SAME_CALL_MS = 12 * 60 * 60 * 1000;

/** What tells a retry from a new call. Both `key` and `digest` are hashes. */
interface Identity {
  workspaceId: string;
  key?: string;
  digest: string;
}

/** The order in which facts were written does not make another call of them. */
function inOrder(facts: unknown): unknown {
  if (typeof facts !== 'object' || facts === null) return facts;
  return Object.entries(facts)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, value]) => [name, inOrder(value)]);
}

export function identify(
  workspaceId: string,
  { council, matter }: Message,
  key?: string,
): Identity {
  const facts = inOrder(matter.facts ?? {});
  return {
    workspaceId,
    key: key ? hashToken(key) : undefined,
    digest: hashToken(JSON.stringify({ council, ...matter, facts })),
  };
}

/** The session of the call that this one repeats, if it repeats one. */
export async function earlierSession(
  prisma: Prisma.TransactionClient,
  { workspaceId, key, digest }: Identity,
): Promise<string | undefined> {
  const lately = { gt: new Date(Date.now() - SAME_CALL_MS) };
  const earlier = await prisma.webhookCall.findFirst({
    where: key ? { workspaceId, key } : { workspaceId, digest, at: lately },
    orderBy: { at: 'desc' },
  });
  if (earlier && earlier.digest !== digest) {
    throw new Denial(
      'key-reused',
      'This Idempotency-Key came before with another message. Give each message its own.',
    );
  }
  return earlier?.sessionId;
}
