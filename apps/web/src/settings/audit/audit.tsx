'use client';

import { checkLedger } from '@council/api/audit';
import { IconRefresh } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTRPCClient } from '@/api/trpc';
import { Button } from '@/ui/button';
import { FaultNotice } from '@/ui/fault-notice';
import { Loading } from '@/ui/query-states';
import { Card } from '@/ui/section';
import { useWorkspace } from '@/workspace/use-workspace';
import { LedgerLines } from './ledger-lines';
import { Signature, Verdict } from './verdict';

export function Audit() {
  const { workspaceId } = useWorkspace();
  const { audit } = useTRPCClient();
  const ledger = useQuery({
    queryKey: ['ledger', workspaceId],
    queryFn: ({ signal }) =>
      checkLedger(workspaceId, (after) => audit.read.query({ workspaceId, after }, { signal })),
    // An old verdict must never stand in for a new one, and a long ledger takes a while.
    gcTime: 0,
    refetchOnWindowFocus: false,
    structuralSharing: false,
  });

  return (
    <Card
      title="Audit ledger"
      lead="Webhook calls, rule checks, and changes to rules, keys and people."
      aside={
        <Button small disabled={ledger.isFetching} onClick={() => void ledger.refetch()}>
          <IconRefresh /> Check again
        </Button>
      }
    >
      {ledger.isFetching ? (
        <Loading>Checking every entry</Loading>
      ) : ledger.error ? (
        <FaultNotice error={ledger.error} />
      ) : (
        ledger.data && (
          <div className="space-y-4">
            <Verdict {...ledger.data} />
            <LedgerLines {...ledger.data} />
            <Signature {...ledger.data} />
          </div>
        )
      )}
    </Card>
  );
}
