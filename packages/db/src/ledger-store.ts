import type { SignedHead, StoredEvent } from '@council/engine';
import { fromRow, PAGE, toRow } from './event-rows';
import type { Prisma, PrismaClient } from './generated/client';

/** Gives the ledger's end as it is stored, and holds off every other append until `tx` ends. */
export async function lockLedger(tx: Prisma.TransactionClient, id: string, workspaceId: string) {
  await tx.$executeRaw`
    INSERT INTO streams (id, workspace_id, kind) VALUES (${id}, ${workspaceId}, 'ledger')
    ON CONFLICT (id) DO UPDATE SET kind = 'ledger'`;
  const { head } = await tx.stream.findUniqueOrThrow({ where: { id }, select: { head: true } });
  const last = await tx.event.findFirst({
    where: { streamId: id },
    select: { seq: true, hash: true },
    orderBy: { seq: 'desc' },
  });
  return { head, last: last && { seq: last.seq, hash: Buffer.from(last.hash).toString('hex') } };
}

export async function extendLedger(
  tx: Prisma.TransactionClient,
  events: readonly StoredEvent[],
  head: SignedHead,
): Promise<void> {
  await tx.event.createMany({ data: events.map((event) => toRow(head.stream, event)) });
  await tx.stream.update({ where: { id: head.stream }, data: { length: head.length, head } });
}

/** Some rows and the head, as of one moment. Nothing is checked, so that a damaged ledger can be read. */
export function readLedger(prisma: PrismaClient, id: string, after: number) {
  return prisma.$transaction(
    async (tx) => {
      const stream = await tx.stream.findUnique({ where: { id }, select: { head: true } });
      const rows = await tx.event.findMany({
        where: { streamId: id, seq: { gt: after } },
        orderBy: { seq: 'asc' },
        take: PAGE,
      });
      const head: unknown = stream?.head;
      return {
        rows: rows.map((row) => ({ seq: row.seq, stored: fromRow(row) })),
        isLast: rows.length < PAGE,
        head,
      };
    },
    { isolationLevel: 'RepeatableRead' },
  );
}
