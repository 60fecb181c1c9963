import { IconPlayerPlay } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useWorkspace } from '@/workspace/use-workspace';

interface ScenarioLinkProps {
  setId: string;
  scenarioId: string;
  children: ReactNode;
}

/** To a Review that is framed with the scenario's question, brief and facts. */
export function ScenarioLink({ setId, scenarioId, children }: ScenarioLinkProps) {
  const { workspaceId } = useWorkspace();
  return (
    <Link
      href={`/w/${workspaceId}/new?rules=${setId}&scenario=${scenarioId}`}
      className="inline-flex min-w-0 items-center gap-1.5 rounded py-1 text-xs font-medium text-accent hover:underline"
    >
      <IconPlayerPlay aria-hidden className="size-3.5!" /> {children}
    </Link>
  );
}
