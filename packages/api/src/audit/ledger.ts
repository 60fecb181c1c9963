import { randomBytes } from 'node:crypto';
import { extendLedger, lockLedger, type Prisma, type PrismaClient } from '@council/db';
import { SignedHead, writeEvent, type Signer, type StoredEvent } from '@council/engine';
import { ledgerIdOf, type Entry } from './entries';

/** Whose ledger, and the person who acted, if one did. */
export interface Origin {
  workspaceId: string;
  by?: string;
}

export interface Ledger {
  /** In a transaction of its own, so never from inside another: the embedded database has one connection. */
  append: (origin: Origin, entry: Entry) => Promise<void>;
  /** Stands or falls with the change that `tx` makes. Call it last, since it locks the ledger. */
  appendIn: (tx: Prisma.TransactionClient, origin: Origin, entry: Entry) => Promise<void>;
}

export function createLedger(prisma: PrismaClient, signer: Signer): Ledger {
  const appendIn: Ledger['appendIn'] = async (tx, { workspaceId, by }, entry) => {
    const stream = ledgerIdOf(workspaceId);
    const actor = by ? (await tx.person.findUniqueOrThrow({ where: { id: by } })).name : undefined;
    const { end, damage } = endOf(stream, await lockLedger(tx, stream, workspaceId), signer);

    const stamp = { at: new Date().toISOString(), randomBytes };
    const events: StoredEvent[] = damage ? [writeEvent(end, damage, stamp)] : [];
    const draft = { ...entry, parts: { ...entry.parts, actor } };
    const event = writeEvent(events.at(-1) ?? end, draft, { ...stamp, by });
    const head = signer.sign({ stream, length: event.seq, hash: event.hash });
    await extendLedger(tx, [...events, event], head);
  };
  return {
    append: (origin, entry) => prisma.$transaction((tx) => appendIn(tx, origin, entry)),
    appendIn,
  };
}

/**
 * Where the next entry goes. Damage never stops an append, since an admin must still be able to
 * revoke a key, and no append hides it: going on from our own head leaves an altered or missing
 * entry showing, and going on from anywhere else is first put on the record.
 */
function endOf(
  stream: string,
  { head: stored, last }: Awaited<ReturnType<typeof lockLedger>>,
  signer: Signer,
): { end: { seq: number; hash: string }; damage?: Entry } {
  const start = { seq: 0, hash: stream };
  if (stored === null && !last) return { end: start };

  const head = SignedHead.safeParse(stored).data;
  const isOurs = head && signer.sign({ ...head, stream }).signature === head.signature;
  if (isOurs && (last?.seq ?? 0) <= head.length) {
    return { end: { seq: head.length, hash: head.hash } };
  }
  return {
    end: last && last.seq > 0 ? last : start,
    damage: { type: 'ledger.damaged', data: { signed: isOurs ? head.length : 0 }, parts: {} },
  };
}
