import { LIMITS, text } from '@council/engine';
import { forSignedIn, inWorkspace, router } from '../access/procedures';
import { sessionsNeeding } from './briefing';
import { commitmentsDue } from './commitments';
import { guestSessions } from './guest-sessions';
import { precedentsFor } from './precedents';
import { latestStances } from './stances';

export const briefingRouter = router({
  /** What needs the asker in a workspace. */
  read: inWorkspace('read', {}).query(async ({ ctx, input }) => {
    const { prisma, personId } = ctx;
    const reader = { workspaceId: input.workspaceId, personId };
    const now = new Date();
    return {
      sessions: await sessionsNeeding(prisma, reader, now),
      commitments: await commitmentsDue(ctx, reader, now),
      stances: await latestStances(prisma, reader),
    };
  }),

  guestSessions: forSignedIn.query(({ ctx }) => guestSessions(ctx.prisma, ctx.personId)),

  precedents: inWorkspace('convene', { question: text(LIMITS.question) }).query(({ ctx, input }) =>
    precedentsFor(ctx, input.workspaceId, input.question),
  ),
});
