import { z } from 'zod';
import { inWorkspace, router } from '../access/procedures';
import { Id } from '../access/tokens';
import { listDeliveries, queueAgain, queueTest } from './deliveries';
import { addWebhook, listWebhooks, removeWebhook, setPaused, WebhookInput } from './webhooks';

export const outgoingRouter = router({
  list: inWorkspace('manage', {}).query(({ ctx, input }) => listWebhooks(ctx, input.workspaceId)),

  add: inWorkspace('manage', WebhookInput.shape).mutation(
    ({ ctx, input: { workspaceId, ...webhook } }) =>
      addWebhook(ctx, { workspaceId, by: ctx.personId }, webhook),
  ),

  setPaused: inWorkspace('manage', { id: Id, paused: z.boolean() }).mutation(
    async ({ ctx, input: { workspaceId, ...change } }) => {
      await setPaused(ctx, { workspaceId, by: ctx.personId }, change);
      ctx.sender.wake();
    },
  ),

  remove: inWorkspace('manage', { id: Id }).mutation(({ ctx, input: { workspaceId, id } }) =>
    removeWebhook(ctx, { workspaceId, by: ctx.personId }, id),
  ),

  sendTest: inWorkspace('manage', { id: Id }).mutation(
    async ({ ctx, input: { workspaceId, id } }) => {
      await ctx.limits.spend('delivery', workspaceId);
      const delivery = await queueTest(ctx, { workspaceId, by: ctx.personId }, id);
      ctx.sender.wake();
      return delivery;
    },
  ),

  deliveries: inWorkspace('manage', {
    webhookId: Id.optional(),
    page: z.int().min(1).max(1_000_000).default(1),
  }).query(({ ctx, input }) => listDeliveries(ctx, input)),

  sendAgain: inWorkspace('manage', { deliveryId: Id }).mutation(
    async ({ ctx, input: { workspaceId, deliveryId } }) => {
      await ctx.limits.spend('delivery', workspaceId);
      await queueAgain(ctx, { workspaceId, by: ctx.personId }, deliveryId);
      ctx.sender.wake();
    },
  ),
});
