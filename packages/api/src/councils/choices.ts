import type { PrismaClient } from '@council/db';
import { clip, LIMITS, PRESETS, setUpOf, whyPeopleAreNeeded } from '@council/engine';
import { Denial } from '../server/errors';
import { keyOf, listCouncils } from './saved-councils';

/** A council that a call can name. */
export interface Choice {
  id: string;
  name: string;
  isPreset: boolean;
  protocol: string;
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
      protocol: council.protocol,
      needsPeople: whyPeopleAreNeeded(setUpOf(council.protocol), council),
      setUp: council,
    })),
    ...PRESETS.map(({ id, name, protocol, seats, settings }) => ({
      id,
      name,
      isPreset: true,
      protocol: protocol.id,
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
export async function findChoice(
  prisma: PrismaClient,
  workspaceId: string,
  wanted: string,
): Promise<Choice> {
  const choices = await choicesIn(prisma, workspaceId);
  const found = choices.find(({ id, name }) => id === wanted || keyOf(name) === keyOf(wanted));
  if (found) return found;
  const message = `No saved council or preset is called “${clip(wanted, LIMITS.name)}”.`;
  throw new Denial('unknown-council', message);
}
