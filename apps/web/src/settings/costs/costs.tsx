'use client';

import { useQuery } from '@tanstack/react-query';
import { useTRPC } from '@/api/trpc';
import { Loaded } from '@/ui/query-states';
import { useWorkspace } from '@/workspace/use-workspace';
import { MonthCard } from './month-card';
import { PricesCard } from './prices-card';

export function Costs() {
  const { workspaceId } = useWorkspace();
  const overview = useQuery(useTRPC().costs.overview.queryOptions({ workspaceId }));
  return (
    <Loaded query={overview}>
      {(costs) => (
        <>
          <MonthCard {...costs} />
          <PricesCard models={costs.models} />
        </>
      )}
    </Loaded>
  );
}
