import { Slug, trialOf, type RuleSet } from '@council/engine';
import { z } from 'zod';
import { inWorkspace, router } from '../access/procedures';
import { deleteSet, saveSet } from './editing';
import { effectOf, readSet } from './proposal';
import { historyOf, setInForce, setsInForce, versionOf } from './saved-sets';

const Version = z.int32();

const trialsOf = (set: RuleSet) =>
  set.scenarios.map((scenario) => ({ scenarioId: scenario.id, ...trialOf(set, scenario) }));

export const rulesRouter = router({
  list: inWorkspace('read', {}).query(async ({ ctx, input }) => ({
    sets: await setsInForce(ctx.prisma, input.workspaceId),
    readingTokens: ctx.config.readingTokens,
  })),

  read: inWorkspace('read', { setId: Slug }).query(async ({ ctx, input }) => {
    const set = await setInForce(ctx.prisma, input);
    return { set, trials: trialsOf(set), history: await historyOf(ctx.prisma, input) };
  }),

  version: inWorkspace('read', { setId: Slug, version: Version }).query(
    ({ ctx, input: { version, ...key } }) => versionOf(ctx.prisma, key, version),
  ),

  /** Checks a draft or a file, and saves nothing. A mutation only because a set is too long for a URL. */
  preview: inWorkspace('convene', { set: z.unknown() }).mutation(async ({ ctx, input }) => {
    const set = readSet(input.set);
    const effect = effectOf(set, await setsInForce(ctx.prisma, input.workspaceId));
    return { set, ...effect, trials: trialsOf(set) };
  }),

  /** For the editor and for an import alike. */
  save: inWorkspace('convene', { set: z.unknown(), basedOn: Version.nullable() }).mutation(
    ({ ctx, input: { set, ...edit } }) => saveSet(ctx, { ...edit, by: ctx.personId }, readSet(set)),
  ),

  restore: inWorkspace('convene', { setId: Slug, version: Version, basedOn: Version }).mutation(
    async ({ ctx, input: { workspaceId, setId, version, basedOn } }) => {
      const set = readSet(await versionOf(ctx.prisma, { workspaceId, setId }, version));
      const edit = { workspaceId, basedOn, by: ctx.personId };
      return saveSet(ctx, edit, set, `Restored version ${version}.`);
    },
  ),

  remove: inWorkspace('convene', { setId: Slug, basedOn: Version }).mutation(
    ({ ctx, input: { setId, ...edit } }) => deleteSet(ctx, { ...edit, by: ctx.personId }, setId),
  ),
});
