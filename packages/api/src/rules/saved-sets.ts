import type { Prisma } from '@council/db';
import { RuleSet, ruleSetsIn } from '@council/engine';

const setOf = ({ content }: { content: string }) => RuleSet.parse(JSON.parse(content));

/** The latest version of each: those that ship first, then the team's own. */
export async function setsInForce(
  prisma: Prisma.TransactionClient,
  workspaceId: string,
): Promise<RuleSet[]> {
  const rows = await prisma.ruleSetInForce.findMany({
    where: { workspaceId },
    select: { saved: { select: { content: true } } },
    orderBy: { setId: 'asc' },
  });
  return ruleSetsIn({ ruleSets: rows.map(({ saved }) => setOf(saved)) });
}
