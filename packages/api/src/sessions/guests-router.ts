import { peopleInSeats, personName, sameText } from '@council/engine';
import { z } from 'zod';
import { findEntry } from '../access/entry';
import { requireEntry, requireNewcomer, requireSignedIn, standingOf } from '../access/policy';
import {
  exactly,
  forLinkHolder,
  forSignedIn,
  inSession,
  InSession,
  router,
  type Context,
} from '../access/procedures';
import { newId, newToken } from '../access/tokens';
import { Name } from '../accounts/fields';
import { Denial } from '../server/errors';
import { arrive, followGuestLink, requireStillOpen } from './guests';
import { followRejoinLink } from './rejoin';

async function follow(context: Context, token: string) {
  const { prisma, personId } = context;
  const session = await followGuestLink(context, token);
  const entry = personId === undefined ? undefined : await findEntry(prisma, personId, session.id);
  const standing = entry ? standingOf(session, entry) : ('outside' as const);
  if (standing !== 'admitted') requireStillOpen(session);
  return { session, standing };
}

export const guestsRouter = router({
  /** What a link's holder is told before they give a name. */
  read: forLinkHolder({}).query(async ({ ctx, input }) => {
    const { session, standing } = await follow(ctx, input.token);
    const { id: sessionId, question, moderatorId, phase, meeting } = session;
    return {
      sessionId,
      question,
      moderator: moderatorId ? personName(session, moderatorId) : null,
      started: phase !== 'lobby',
      openings: meeting.openings,
      standing,
    };
  }),

  /** Whether a person of this name holds a seat, so that a second device need not make a second one. */
  isSeated: forLinkHolder({ name: Name }).query(async ({ ctx, input }) => {
    const { session } = await follow(ctx, input.token);
    return peopleInSeats(session).some((id) => sameText(personName(session, id), input.name));
  }),

  /** For someone who is signed in already. A newcomer signs in as a guest instead. */
  join: forLinkHolder({ wantsSeat: z.boolean().default(false) }).mutation(
    async ({ ctx, input }) => {
      const id = requireSignedIn(ctx.personId);
      const { session, standing } = await follow(ctx, input.token);
      if (standing !== 'outside') return;
      requireNewcomer(session, id);
      const person = await ctx.prisma.person.findUnique({ where: { id } });
      const name = requireSignedIn(person?.name);
      const pass = await arrive(ctx, session, { id, name, guest: true }, input.wantsSeat);
      await ctx.prisma.guestPass.createMany({
        data: { ...pass, personId: id },
        skipDuplicates: true,
      });
    },
  ),

  /** For someone who is kept out. It needs no link, since theirs may be replaced while they wait. */
  door: forSignedIn.input(exactly(InSession.shape)).query(async ({ ctx, input }) => {
    const { session, standing } = await requireEntry(ctx, ctx.personId, input.sessionId);
    if (standing !== 'waiting') {
      return { standing, mayAskAgain: standing === 'turned-away' && !session.ending };
    }
    const moderator = session.moderatorId ? personName(session, session.moderatorId) : null;
    return { standing, question: session.question, moderator };
  }),

  /** For someone who was turned away, perhaps by a slip. */
  askAgain: forSignedIn.input(exactly(InSession.shape)).mutation(async ({ ctx, input }) => {
    const { entry, standing } = await requireEntry(ctx, ctx.personId, input.sessionId);
    if (standing !== 'turned-away') return;
    await ctx.limits.spend('command', ctx.personId);
    await ctx.driver.execute(input.sessionId, newId(), entry.person, {
      type: 'person.knock',
      wantsSeat: true,
    });
  }),

  /** Whose personal link this is, so that they can say that it is theirs before it signs them in. */
  readRejoinLink: forLinkHolder({}).query(async ({ ctx, input }) => {
    const { person, session } = await followRejoinLink(ctx, input.token);
    return { sessionId: session.id, question: session.question, person };
  }),

  /** The old link stops working. Those who have joined by it stay. */
  replaceLink: inSession('share', {}).mutation(async ({ ctx, input: { sessionId } }) => {
    if (ctx.personId !== ctx.access.session.moderatorId) {
      throw new Denial('not-allowed', 'Only the moderator can do that.');
    }
    await ctx.prisma.guestLink.update({ where: { sessionId }, data: { token: newToken() } });
  }),
});
