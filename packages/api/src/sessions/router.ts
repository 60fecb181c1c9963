import { filterChoices, labelOfMark, listSessions, SessionFilter } from '@council/db';
import {
  ANYONE,
  Command,
  CommandId,
  exportLog,
  parseCouncilFile,
  presetCouncils,
  type CouncilFileInput,
} from '@council/engine';
import { z } from 'zod';
import { inSession, inWorkspace, router } from '../access/procedures';
import { Id } from '../access/tokens';
import { supplyIn } from '../councils/supply';
import { attendeesFor } from './attendees';
import { convene } from './convene';
import { indexBeforeSearch } from './indexing';
import { rejoinLink } from './rejoin';

export const sessionsRouter = router({
  /** The library. With no filter, the newest. */
  list: inWorkspace('read', {
    filter: SessionFilter.default({}),
    page: z.int32().min(1).default(1),
  }).query(async ({ ctx, input: { workspaceId, filter, page } }) => {
    const { prisma, personId } = ctx;
    if (filter.q) await indexBeforeSearch(ctx, workspaceId);
    const reader = { workspaceId, personId };
    return {
      ...(await listSessions(prisma, reader, filter, page)),
      markLabel: filter.mark ? await labelOfMark(prisma, reader, filter.mark) : null,
    };
  }),

  filterChoices: inWorkspace('read', {}).query(({ ctx: { prisma, personId }, input }) =>
    filterChoices(prisma, { workspaceId: input.workspaceId, personId }),
  ),

  /** Each as a council, seated on the workspace's models. */
  presets: inWorkspace('convene', {}).query(async ({ ctx, input }) =>
    presetCouncils(await supplyIn(ctx, input.workspaceId)),
  ),

  create: inWorkspace('convene', {
    council: z.custom<CouncilFileInput>(),
    deciderId: Id.optional(),
    unattended: z.boolean().optional(),
    supersedes: Id.optional(),
  }).mutation(async ({ ctx, input }) => {
    await ctx.limits.spend('command', ctx.personId);
    const council = parseCouncilFile(input.council);
    const moderatorId = input.unattended ? undefined : ctx.personId;
    const supersedes = input.supersedes ? { id: input.supersedes, by: ctx.personId } : undefined;
    return { sessionId: await convene(ctx, { ...input, council, moderatorId, supersedes }) };
  }),

  /** Who the asker is in this session, and what they may do there. */
  access: inSession('read', {}).query(async ({ ctx, input: { sessionId } }) => {
    const { person, workspaceId, can } = ctx.access;
    const link = can.share ? await ctx.prisma.guestLink.findUnique({ where: { sessionId } }) : null;
    return {
      person,
      workspaceId,
      can,
      guestLink: link && ctx.site.link(`/join/${link.token}`),
      rejoinLink: person.guest ? await rejoinLink(ctx, sessionId, person.id) : null,
    };
  }),

  /** Since when the moderator and the decider have been out of the room, by the server's clock. */
  absences: inSession('read', {}).query(async ({ ctx: { access, whereabouts } }) => {
    const since = async (personId?: string) =>
      (personId && (await whereabouts.awaySince(access.session, personId))) || null;
    const { moderatorId, deciderId } = access.session;
    return { moderator: await since(moderatorId), decider: await since(deciderId) };
  }),

  /** Everything that a person does in a session. Resolves once it is stored; safe to repeat. */
  command: inSession('act', { id: CommandId, command: Command }).mutation(
    async ({ ctx, input: { sessionId, id, command } }) => {
      await ctx.limits.spend('command', ctx.personId);
      const { person, session } = ctx.access;
      ctx.whereabouts.saw(sessionId, person.id);
      const attendees = await attendeesFor(ctx, session, command);
      return ctx.driver.execute(sessionId, id, person, command, attendees);
    },
  ),

  /** The signed log, verified. It holds nothing private to the asker, since a record gets passed on. */
  record: inSession('read', {}).query(async ({ ctx, input }) => ({
    log: await exportLog(ctx, input.sessionId, ANYONE),
  })),
});
