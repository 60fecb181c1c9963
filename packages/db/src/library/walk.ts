import { z } from 'zod';
import { Prisma } from '../generated/client';
import { fromMatching, type Reader, type SessionFilter } from './filter';

/** The last session that a walk gave. It holds its place whatever is opened or deleted meanwhile. */
export const Bookmark = z.strictObject({
  openedAt: z.int().min(0).max(Date.UTC(9999, 0)),
  id: z.string().regex(/^[\w-]{1,200}$/),
});
export type Bookmark = z.infer<typeof Bookmark>;

const Rows = z.array(z.object({ id: z.string(), opened_at: z.date() }));

/** The next few of the sessions that pass a filter, newest first, for a reader who wants them all. */
export async function walkSessions(
  prisma: Prisma.TransactionClient,
  reader: Reader,
  filter: SessionFilter,
  { after, take }: { after?: Bookmark; take: number },
): Promise<Bookmark[]> {
  const onward = after
    ? Prisma.sql`AND (summary.opened_at, summary.id) < (${new Date(after.openedAt)}, ${after.id})`
    : Prisma.empty;
  const rows = await prisma.$queryRaw`
    SELECT summary.id, summary.opened_at ${fromMatching(reader, filter)} ${onward}
    ORDER BY summary.opened_at DESC, summary.id DESC LIMIT ${take}`;
  return Rows.parse(rows).map(({ id, opened_at: at }) => ({ id, openedAt: at.getTime() }));
}
