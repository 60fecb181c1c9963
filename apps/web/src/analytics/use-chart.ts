import { markOf, sum, type Chart, type Names, type Path } from '@council/engine/view';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTRPC, type Outputs } from '@/api/trpc';
import { libraryHref, useFilter, type Filter } from '@/library/filter';
import { useWorkspace } from '@/workspace/use-workspace';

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

export interface Bar {
  id: string;
  name: string;
  sessions: number;
  /** The sum of those sessions' figures, or how many times they count. */
  total: number;
  /** Absent where there is no session to see. */
  href?: string;
}

export type BarChart = Outputs['analytics']['bars'] & {
  /** One bar for each name, in their order, within a group if the chart has groups. */
  named: (names: Names, ...group: Path) => Bar[];
  /** The total of one bar. */
  at: (...path: Path) => number;
};

export function useBars(chart: Chart) {
  const { scope, linkTo } = useScope();
  const { data, error, refetch, isPlaceholderData } = useQuery(
    useTRPC().analytics.bars.queryOptions({ ...scope, chart }, STEADY),
  );
  const find = (...path: Path) => data?.bars.find(({ mark }) => mark === markOf(chart, ...path));
  const read: BarChart | undefined = data && {
    ...data,
    at: (...path) => find(...path)?.total ?? 0,
    named: (names, ...group) =>
      Object.entries(names).map(([id, name]) => {
        const { sessions = 0, total = 0, mark } = find(...group, id) ?? {};
        return { id, name, sessions, total, href: mark && linkTo({ mark }) };
      }),
  };
  return { data: read, error, refetch, isPlaceholderData };
}

export const totalOf = (bars: readonly { total: number }[]): number =>
  sum(bars.map(({ total }) => total));

export const sessionsIn = (bars: readonly { sessions: number }[]): number =>
  sum(bars.map(({ sessions }) => sessions));
