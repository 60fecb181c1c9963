import type { Chart } from '@council/engine/view';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTRPC } from '@/api/trpc';
import { libraryHref, useFilter, type Filter } from '@/library/filter';
import { useWorkspace } from '@/workspace/use-workspace';
import { readBars } from './bar-chart';

/** A chart stays in place while a new filter is fetched. */
export const STEADY = { placeholderData: keepPreviousData };

/** What every chart's query is given, and the way from any figure to the sessions behind it. */
export function useScope() {
  const { workspaceId } = useWorkspace();
  const { filter } = useFilter();
  return {
    scope: { workspaceId, filter },
    linkTo: (narrower: Filter) => libraryHref(workspaceId, { ...filter, ...narrower }),
  };
}

export function useBars(chart: Chart) {
  const { scope, linkTo } = useScope();
  const { data, error, refetch, isPlaceholderData } = useQuery(
    useTRPC().analytics.bars.queryOptions({ ...scope, chart }, STEADY),
  );
  const read = data && readBars(chart, data, (mark) => linkTo({ mark }));
  return { data: read, error, refetch, isPlaceholderData };
}
