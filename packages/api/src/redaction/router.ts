import { RedactionReason, Unwanted } from '@council/engine';
import { z } from 'zod';
import { inSession, router } from '../access/procedures';
import { deleteOnTheRecord } from './delete';
import { previewRedaction, redact } from './redact';

const request = { unwanted: Unwanted, everywhere: z.boolean().default(false) };

export const redactionRouter = router({
  /** It changes nothing. As a query, it would put the passage in a URL, and so in a proxy's log. */
  preview: inSession('redact', request).mutation(async ({ ctx, input }) => {
    await ctx.limits.spend('command', ctx.personId);
    return previewRedaction(ctx, input);
  }),

  redact: inSession('redact', { ...request, reason: RedactionReason }).mutation(
    async ({ ctx, input }) => {
      await ctx.limits.spend('command', ctx.personId);
      await redact(ctx, ctx.access.person, input, input.reason);
    },
  ),

  deleteSession: inSession('redact', { reason: RedactionReason }).mutation(({ ctx, input }) =>
    deleteOnTheRecord(ctx, { ...input, by: ctx.personId }),
  ),
});
