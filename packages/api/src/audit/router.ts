import { readLedger } from '@council/db';
import { z } from 'zod';
import { inWorkspace, router } from '../access/procedures';
import type { LedgerPage } from './check';
import { ledgerIdOf } from './entries';

export const auditRouter = router({
  /** The rows after a seq, unchecked: the browser checks them. */
  read: inWorkspace('manage', { after: z.int32().nonnegative() }).query(
    async ({ ctx, input: { workspaceId, after } }): Promise<LedgerPage> => {
      if (after === 0) await ctx.rejections.enterCounts(workspaceId);
      const page = await readLedger(ctx.prisma, ledgerIdOf(workspaceId), after);
      return { ...page, publicKey: ctx.signer.publicKey };
    },
  ),
});
