import { findSessionAccess, requireNewcomer, requireSignedIn } from '../access/policy';
import { forLinkHolder, router, type Context } from '../access/procedures';
import { findGuestLink, requireStillOpen } from './guests';

async function follow({ prisma, personId }: Context, token: string) {
  const session = await findGuestLink(prisma, token);
  const admitted =
    personId !== undefined && (await findSessionAccess(prisma, personId, session.id)) !== undefined;
  if (!admitted) requireStillOpen(session);
  return { session, admitted };
}

export const guestsRouter = router({
  /** What a link's holder is told before they give a name. */
  read: forLinkHolder({}).query(async ({ ctx, input }) => {
    const { session, admitted } = await follow(ctx, input.token);
    const { id: sessionId, question, moderator, phase } = session;
    return { sessionId, question, moderator, started: phase !== 'lobby', admitted };
  }),

  /** For someone who is signed in already. A newcomer signs in as a guest instead. */
  join: forLinkHolder({}).mutation(async ({ ctx, input }) => {
    const personId = requireSignedIn(ctx.personId);
    const { session, admitted } = await follow(ctx, input.token);
    if (admitted) return;
    requireNewcomer(await ctx.driver.state(session.id), personId);
    await ctx.prisma.guestPass.createMany({
      data: { sessionId: session.id, personId },
      skipDuplicates: true,
    });
  }),
});
