import type { RuleSet, Scenario } from '@council/engine/view';
import { IconPlayerPlay } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useTRPCClient } from '@/api/trpc';
import { Button } from '@/ui/button';
import { FaultNotice } from '@/ui/fault-notice';
import { useWorkspace } from '@/workspace/use-workspace';
import { scenarioCouncil } from './scenario-council';

interface RunScenarioProps {
  set: RuleSet;
  scenario: Scenario;
  children: ReactNode;
}

/** Holds the scenario's Review at once, with no lobby, and goes to it. */
export function RunScenario({ set, scenario, children }: RunScenarioProps) {
  const { workspaceId } = useWorkspace();
  const { sessions } = useTRPCClient();
  const router = useRouter();
  const run = useMutation({
    async mutationFn() {
      const council = scenarioCouncil(await sessions.presets.query({ workspaceId }), set, scenario);
      return sessions.create.mutate({ workspaceId, council, unattended: true });
    },
    onSuccess: ({ sessionId }) => router.push(`/s/${sessionId}`),
  });
  return (
    <>
      <Button
        small
        className="max-w-full"
        disabled={run.isPending || run.isSuccess}
        onClick={() => run.mutate()}
      >
        <IconPlayerPlay aria-hidden className="size-3.5!" />
        <span className="truncate">{children}</span>
      </Button>
      <FaultNotice error={run.error} className="order-last w-full" />
    </>
  );
}
