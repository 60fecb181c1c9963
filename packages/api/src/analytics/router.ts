import { agreementOverTime, barsOf, callsBy, latencyBy, SessionFilter } from '@council/db';
import { Chart, Grouping } from '@council/engine';
import type { z } from 'zod';
import { inWorkspace, router } from '../access/procedures';

/** A bar leads to the library by a mark of its own, which would take the place of any other. */
const filter = SessionFilter.omit({ mark: true }).default({});

const scopeOf = (
  { personId }: { personId: string },
  input: { workspaceId: string; filter: z.infer<typeof filter> },
) => ({ reader: { workspaceId: input.workspaceId, personId }, filter: input.filter });

export const analyticsRouter = router({
  agreement: inWorkspace('read', { filter }).query(({ ctx, input }) =>
    agreementOverTime(ctx.prisma, scopeOf(ctx, input)),
  ),

  bars: inWorkspace('read', { filter, chart: Chart }).query(({ ctx, input }) =>
    barsOf(ctx.prisma, scopeOf(ctx, input), input.chart),
  ),

  calls: inWorkspace('read', { filter, by: Grouping }).query(({ ctx, input }) =>
    callsBy(ctx.prisma, scopeOf(ctx, input), input.by),
  ),

  latency: inWorkspace('read', { filter, by: Grouping }).query(({ ctx, input }) =>
    latencyBy(ctx.prisma, scopeOf(ctx, input), input.by),
  ),
});
