import type { Prisma } from '../generated/client';

export interface Mark {
  /** As it stands in a URL: "override", "verdict:overturned". */
  mark: string;
  /** What the library calls the sessions that have it: "Signed against the vote". */
  label: string;
}

/** Replaces the marks that one projection, the `source`, gives a session. */
export async function projectMarks(
  tx: Prisma.TransactionClient,
  { sessionId, source }: { sessionId: string; source: string },
  marks: readonly Mark[],
): Promise<void> {
  await tx.sessionMark.deleteMany({ where: { sessionId, source } });
  if (marks.length === 0) return;
  await tx.sessionMark.createMany({
    data: marks.map(({ mark, label }) => ({ sessionId, source, mark, label })),
    skipDuplicates: true,
  });
}
