import { z } from 'zod';
import type { Prisma } from '../generated/client';
import { fromMatching, type Reader } from './filter';

/** Guests and tags pile up, so only the most used are offered. A URL can name any. */
const OFFERED = 200;

const Choices = z.tuple([
  z.object({
    councils: z.array(z.string()),
    protocols: z.array(z.string()),
    tags: z.array(z.string()),
    people: z.array(z.object({ id: z.string(), name: z.string() })),
  }),
]);

/** What the sessions that a reader may see can be filtered by. */
export async function filterChoices(prisma: Prisma.TransactionClient, reader: Reader) {
  const [choices] = Choices.parse(
    await prisma.$queryRaw`
      WITH seen AS (SELECT council_name, protocol, tags, facets.people ${fromMatching(reader, {})})
      SELECT
        ARRAY(SELECT council_name FROM seen WHERE council_name IS NOT NULL
          GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT ${OFFERED}) AS councils,
        ARRAY(SELECT DISTINCT protocol FROM seen ORDER BY 1) AS protocols,
        ARRAY(SELECT tag FROM seen, unnest(tags) tag
          GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT ${OFFERED}) AS tags,
        to_jsonb(ARRAY(SELECT jsonb_build_object('id', id, 'name', name) FROM people JOIN (
          SELECT id, count(*) FROM seen, unnest(people) id GROUP BY 1) taking_part USING (id)
          ORDER BY count DESC, id LIMIT ${OFFERED})) AS people`,
  );
  return choices;
}

/** What a mark is called, if any of the workspace's sessions has it. */
export async function labelOfMark(
  prisma: Prisma.TransactionClient,
  { workspaceId }: Reader,
  mark: string,
): Promise<string | null> {
  const found = await prisma.sessionMark.findFirst({
    where: { mark, stream: { workspaceId } },
    select: { label: true },
  });
  return found?.label ?? null;
}
