import { z } from 'zod';
import type { Prisma } from './generated/client';

const TELLING_WORDS = 6;

/** Spelt out letter by letter, since what a database takes for case depends on its locale. */
const inEitherCase = (word: string) =>
  Array.from(word, (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`).join('');

/**
 * The workspace's sessions in which one event has a phrase's longest words: those that may hold
 * it. It reads the logs themselves, since search leaves out much that a redaction must reach.
 */
export async function sessionsThatMayHold(
  prisma: Prisma.TransactionClient,
  workspaceId: string,
  phrases: readonly string[],
): Promise<string[]> {
  const ids = new Set<string>();
  for (const phrase of phrases) {
    const words = [...(phrase.match(/[\p{L}\p{N}]+/gu) ?? [])]
      .sort((a, b) => b.length - a.length)
      .slice(0, TELLING_WORDS);
    const rows = await prisma.$queryRaw`
      SELECT DISTINCT stream_id AS id FROM events JOIN streams ON streams.id = stream_id
      WHERE workspace_id = ${workspaceId} AND kind = 'session' AND parts <> '{}'
        AND parts::text ~ ALL (${words.map(inEitherCase)}::text[])`;
    for (const { id } of z.array(z.object({ id: z.string() })).parse(rows)) ids.add(id);
  }
  return [...ids];
}
