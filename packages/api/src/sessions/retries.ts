import type { Prisma } from '@council/db';
import { hashToken } from '../access/tokens';
import { Denial } from '../server/errors';
import { lockWorkspace } from '../workspaces/lock';

/** Longer than most senders go on retrying, and shorter than the gap between a daily job's calls. */
const SAME_CALL_MS = 12 * 60 * 60 * 1000;

/** What tells a retry from a new call. Both `key` and `digest` are hashes. */
interface Fingerprint {
  workspaceId: string;
  key?: string;
  digest: string;
}

/** The order in which fields were written does not make another call of them. */
function inOrder(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  return Object.entries(value)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, field]) => [name, inOrder(field)]);
}

/** Each person's calls are their own, and the webhook's are nobody's. */
export function fingerprintOf(
  { workspaceId, personId }: { workspaceId: string; personId?: string },
  asked: object,
  key?: string,
): Fingerprint {
  const hash = (value: unknown) => hashToken(JSON.stringify([personId, value]));
  return { workspaceId, key: key ? hash(key) : undefined, digest: hash(inOrder(asked)) };
}

/** The session of the call that this one repeats, if it repeats one. */
async function earlierSession(
  prisma: Prisma.TransactionClient,
  { workspaceId, key, digest }: Fingerprint,
): Promise<string | undefined> {
  const lately = { gt: new Date(Date.now() - SAME_CALL_MS) };
  const earlier = await prisma.convening.findFirst({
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

/** The same, if it was opened. Ask ahead of finding the council, so that a retry gets its answer even if that is gone. */
export async function openedEarlier(prisma: Prisma.TransactionClient, fingerprint: Fingerprint) {
  const id = await earlierSession(prisma, fingerprint);
  return id && (await prisma.sessionSummary.count({ where: { id } })) ? id : undefined;
}

/** Gives the id to open. A rival that lost the race, or the retry of a call that a crash cut short, gets the first's. */
export async function claimSession(
  tx: Prisma.TransactionClient,
  fingerprint: Fingerprint,
  sessionId: string,
): Promise<string> {
  await lockWorkspace(tx, fingerprint.workspaceId);
  const earlier = await earlierSession(tx, fingerprint);
  if (earlier) return earlier;
  await tx.convening.create({ data: { ...fingerprint, sessionId, at: new Date() } });
  return sessionId;
}
