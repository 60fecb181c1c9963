import { z } from 'zod';
import { requireWorkspaceCreator } from '../access/policy';
import { forSignedIn, inWorkspace, router } from '../access/procedures';
import { createSample } from './create';
import { removeSample } from './remove';

export const sampleRouter = router({
  /** Someone who has a sample already is given that one. */
  create: forSignedIn.mutation(async ({ ctx }) => {
    await requireWorkspaceCreator(ctx.prisma, ctx.personId);
    return { workspaceId: await createSample(ctx, ctx.personId) };
  }),

  remove: inWorkspace('manage', { withOwnWork: z.boolean().default(false) }).mutation(
    ({ ctx, input }) => removeSample(ctx, input),
  ),
});
