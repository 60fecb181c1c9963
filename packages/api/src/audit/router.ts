import { readLedger } from '@council/db';
import { z } from 'zod';
import { inWorkspace, router } from '../access/procedures';
import type { LedgerPage } from './check';
import { ledgerIdOf } from './entries';

export const auditRouter = router({
  /** The rows after a seq, unchecked: the browser checks them. */
  read: inWorkspace('manage', { after: z.int32().nonnegative() }).query(
    async ({ ctx, input: { workspaceId, after } }): Promise<LedgerPage> => ({
      ...(await readLedger(ctx.prisma, ledgerIdOf(workspaceId), after)),
      publicKey: ctx.signer.publicKey,
    }),
  ),
});
