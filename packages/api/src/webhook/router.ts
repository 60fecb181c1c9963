import { z } from 'zod';
import { inWorkspace, router } from '../access/procedures';
import { choicesIn } from '../councils/choices';
import { namedCouncil } from './councils';
import { receive } from './receive';
import { WEBHOOK_PATH } from './route';
import { SAMPLE } from './sample';
import { issueToken, revokeToken, setDefaultCouncil } from './token';

/** A saved council's or a preset's. */
const CouncilId = z.string();

export const webhookRouter = router({
  /** Says how the token ends, and never what it is. */
  settings: inWorkspace('manage', {}).query(
    async ({ ctx: { prisma, site }, input: { workspaceId } }) => ({
      url: site.link(WEBHOOK_PATH),
      sample: SAMPLE,
      token: await prisma.webhook.findUnique({
        where: { workspaceId },
        select: { tokenEnding: true, issuedAt: true, councilId: true },
      }),
      councils: (await choicesIn(prisma, workspaceId)).map(
        ({ setUp: _setUp, ...choice }) => choice,
      ),
    }),
  ),

  issueToken: inWorkspace('manage', { councilId: CouncilId }).mutation(
    async ({ ctx, input: { workspaceId, councilId } }) => {
      const council = await namedCouncil(ctx.prisma, workspaceId, councilId);
      return { token: await issueToken(ctx, { workspaceId, by: ctx.personId }, council) };
    },
  ),

  revokeToken: inWorkspace('manage', {}).mutation(({ ctx, input: { workspaceId } }) =>
    revokeToken(ctx, { workspaceId, by: ctx.personId }),
  ),

  setCouncil: inWorkspace('manage', { councilId: CouncilId }).mutation(
    async ({ ctx, input: { workspaceId, councilId } }) => {
      const council = await namedCouncil(ctx.prisma, workspaceId, councilId);
      await setDefaultCouncil(ctx, { workspaceId, by: ctx.personId }, council);
    },
  ),

  /** A call like any other, but for its authority: the admin's sign-in, since the token is not kept. */
  sendSample: inWorkspace('manage', { councilId: CouncilId, body: z.string() }).mutation(
    ({ ctx, input: { workspaceId, councilId, body } }) =>
      receive(ctx, {
        workspaceId,
        by: ctx.personId,
        address: ctx.address,
        query: { council: councilId },
        readBody: async () => Buffer.from(body),
      }),
  ),
});
