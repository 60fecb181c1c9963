import type { PrismaClient } from '@council/db';
import { choicesIn, findChoice, type Choice } from '../councils/choices';
import { Denial } from '../server/errors';

export async function namedCouncil(
  prisma: PrismaClient,
  workspaceId: string,
  wanted: string,
): Promise<Choice> {
  return unattended(await findChoice(prisma, workspaceId, wanted));
}

export async function defaultCouncil(prisma: PrismaClient, workspaceId: string): Promise<Choice> {
  const webhook = await prisma.webhook.findUnique({ where: { workspaceId } });
  const found = (await choicesIn(prisma, workspaceId)).find(({ id }) => id === webhook?.councilId);
  if (found) return unattended(found);
  throw new Denial(
    'unknown-council',
    'The default council was deleted. Name one, or have an admin choose another under Settings > Incoming webhook.',
  );
}

function unattended(found: Choice): Choice {
  if (!found.needsPeople) return found;
  throw new Denial(
    'needs-people',
    `No person takes part in a session that the webhook opens, so ${found.name} cannot hold one: ${found.needsPeople}.`,
  );
}
