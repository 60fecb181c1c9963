import type { PrismaClient } from '@council/db';
import { clip, LIMITS, PRESETS, setUpOf, whyPeopleAreNeeded } from '@council/engine';
import { keyOf, listCouncils } from '../councils/saved-councils';
import { Denial } from '../server/errors';

/** A council that a call can name. */
export interface Choice {
  id: string;
  name: string;
  isPreset: boolean;
  /** Why it cannot sit unattended, if it cannot. */
  needsPeople?: string;
  /** Its part of a council file. */
  setUp: object;
}

/** The team's own come first, so that one of theirs wins over a preset of the same name. */
export async function choicesIn(prisma: PrismaClient, workspaceId: string): Promise<Choice[]> {
  const saved = await listCouncils(prisma, workspaceId);
  return [
    ...saved.map(({ id, council }) => ({
      id,
      name: council.name,
      isPreset: false,
      needsPeople: whyPeopleAreNeeded(setUpOf(council.protocol), council),
      setUp: council,
    })),
    ...PRESETS.map(({ id, name, protocol, seats, settings }) => ({
      id,
      name,
      isPreset: true,
      needsPeople: whyPeopleAreNeeded(protocol, {
        seats,
        chair: {},
        settings: protocol.settings.parse(settings),
      }),
      setUp: { preset: id },
    })),
  ];
}

/** By its name, in any capitals, or by its id. */
export async function namedCouncil(
  prisma: PrismaClient,
  workspaceId: string,
  wanted: string,
): Promise<Choice> {
  const choices = await choicesIn(prisma, workspaceId);
  const found = choices.find(({ id, name }) => id === wanted || keyOf(name) === keyOf(wanted));
  return unattended(found, `No saved council or preset is called “${clip(wanted, LIMITS.name)}”.`);
}

export async function defaultCouncil(prisma: PrismaClient, workspaceId: string): Promise<Choice> {
  const webhook = await prisma.webhook.findUnique({ where: { workspaceId } });
  const found = (await choicesIn(prisma, workspaceId)).find(({ id }) => id === webhook?.councilId);
  return unattended(
    found,
    'The default council was deleted. Name one, or have an admin choose another under Settings > Incoming webhook.',
  );
}

function unattended(found: Choice | undefined, ifMissing: string): Choice {
  if (!found) throw new Denial('unknown-council', ifMissing);
  if (!found.needsPeople) return found;
  throw new Denial(
    'needs-people',
    `No person takes part in a session that the webhook opens, so ${found.name} cannot hold one: ${found.needsPeople}.`,
  );
}
