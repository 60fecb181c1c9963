import {
  Council,
  estimate,
  importCouncil,
  LIMITS,
  line,
  parseFileToImport,
  Plan,
} from '@council/engine';
import { z } from 'zod';
import { inWorkspace, router } from '../access/procedures';
import { Id } from '../access/tokens';
import { modelsOf } from '../models/workspace-models';
import { createCouncil, freeName, listCouncils, updateCouncil } from './saved-councils';
import { supplyIn } from './supply';

export const councilsRouter = router({
  list: inWorkspace('convene', {}).query(({ ctx, input }) =>
    listCouncils(ctx.prisma, input.workspaceId),
  ),

  create: inWorkspace('convene', { council: Council }).mutation(({ ctx, input }) =>
    createCouncil(ctx.prisma, input.workspaceId, input.council),
  ),

  /** `revision` is the one that the editor started from. */
  update: inWorkspace('convene', { id: Id, revision: z.int32(), council: Council }).mutation(
    ({ ctx, input: { council, ...where } }) => updateCouncil(ctx.prisma, where, council),
  ),

  /** Its sessions are untouched: each has its own copy in its log. */
  remove: inWorkspace('convene', { id: Id }).mutation(async ({ ctx, input }) => {
    await ctx.prisma.savedCouncil.deleteMany({ where: input });
  }),

  /** Takes the file already parsed, since 2 MB of YAML would hold up every room for seconds. */
  import: inWorkspace('convene', { fileName: line(LIMITS.fileName), file: z.unknown() }).mutation(
    async ({ ctx, input: { workspaceId, fileName, ...input } }) => {
      const file = parseFileToImport(input.file);
      const wanted = file.name ?? fileName.replace(/(?<=\S)\.(json|ya?ml)$/i, '');
      const name = await freeName(ctx.prisma, workspaceId, wanted);
      const supply = await supplyIn(ctx, workspaceId, file);

      const { council, leftOut } = importCouncil(file, name, supply);
      const saved = await createCouncil(ctx.prisma, workspaceId, council);
      return { ...saved, leftOut, takenName: name === wanted ? undefined : file.name };
    },
  ),

  estimate: inWorkspace('convene', { plan: Plan }).query(async ({ ctx, input }) =>
    estimate(input.plan, await modelsOf(ctx, input.workspaceId)),
  ),
});
