import {
  DamagedLog,
  readEvent,
  SignedHead,
  StoredEvent,
  type Append,
  type Log,
} from '@council/engine';
import type { z } from 'zod';
import { isDuplicate } from './errors';
import { fromRow, PAGE } from './event-rows';
import type { Prisma } from './generated/client';
import { requireWithinCap } from './monthly-spend';
import type { PrismaClient } from './prepared';
import { isTalk, project } from './projections/project';
import { storing } from './storing';

/** Runs last in an append's transaction, to stand or fall with the events. Mere talk has none. */
export type WithAppend = (tx: Prisma.TransactionClient, append: Append) => Promise<void>;

/** The log in Postgres. A stream's row must exist before its first append. */
export function createSessionLog(prisma: PrismaClient, withAppend?: WithAppend): Log {
  return {
    async read(streamId, after) {
      const events: StoredEvent[] = [];
      for (;;) {
        const page = await prisma.event.findMany({
          where: { streamId, seq: { gt: events.at(-1)?.seq ?? after } },
          orderBy: { seq: 'asc' },
          take: PAGE,
        });
        events.push(...page.map((row) => intact(StoredEvent, fromRow(row), `event ${row.seq}`)));
        if (page.length < PAGE) return events;
      }
    },

    async head(id) {
      const stream = await prisma.stream.findUnique({ where: { id }, select: { head: true } });
      return stream?.head ? intact(SignedHead, stream.head, 'its signed head') : undefined;
    },

    async append(append) {
      const { state, events } = append;
      try {
        if (isTalk(state, events)) {
          // Only a paid call under a monthly cap needs more than the one statement.
          const unlessCapped = events.some(startsPaidCall);
          const moved = await prisma.$prepared(storing(append, { unlessCapped }));
          if (moved.length > 0) return 'stored';
          if (!unlessCapped) return 'conflict';
        }
        return await prisma.$transaction((tx) => appendIn(tx, append, withAppend));
      } catch (error) {
        if (isDuplicate(error)) return 'conflict';
        throw error;
      }
    },
  };
}

/** Stores a session that was held elsewhere, from an append that holds its whole log. */
export async function storeSession(
  tx: Prisma.TransactionClient,
  workspaceId: string,
  whole: Append,
): Promise<void> {
  await tx.stream.create({ data: { id: whole.state.id, workspaceId } });
  if ((await appendIn(tx, whole)) === 'conflict') throw new Error('The log is not whole.');
}

async function appendIn(tx: Prisma.TransactionClient, append: Append, withAppend?: WithAppend) {
  const { events, head, state, erased = [] } = append;
  if ((await tx.$executeRaw(storing(append))) === 0) return 'conflict';
  for (const { seq, parts } of erased) {
    await tx.event.update({
      where: { streamId_seq: { streamId: head.stream, seq } },
      data: { parts },
    });
  }
  await project(tx, state, events);
  const paid = events.find(startsPaidCall);
  if (paid) await requireWithinCap(tx, { sessionId: state.id }, new Date(paid.at));
  await withAppend?.(tx, append);
  return 'stored';
}

function startsPaidCall(stored: StoredEvent): boolean {
  if (stored.type !== 'call.started') return false;
  const { data } = readEvent(stored);
  return 'reserved' in data && Boolean(data.reserved);
}

function intact<T>(schema: z.ZodType<T>, stored: unknown, where: string): T {
  const parsed = schema.safeParse(stored);
  if (!parsed.success) throw new DamagedLog(`The log of this session was altered at ${where}.`);
  return parsed.data;
}
