import { reviewSetUp, type Council, type RuleSet, type Supply } from '@council/engine/view';
import { useQueries, useQueryClient } from '@tanstack/react-query';
import { useTRPC, type Outputs } from '@/api/trpc';
import { useWorkspace } from '@/workspace/use-workspace';

export type SavedCouncil = Outputs['councils']['list'][number];

/** A council to start from: a preset, or one of the team's own. */
export interface Source {
  id: string;
  description?: string;
  council: Council;
}

export interface Councils {
  saved: readonly SavedCouncil[];
  presets: readonly Source[];
  /** Where a form starts when no council is named. */
  first: Source;
  supply: Supply;
}

export const findSource = (
  { saved, presets }: Councils,
  id: string | null | undefined,
): Source | undefined => [...saved, ...presets].find((source) => source.id === id);

/** Where a form starts when a protocol is chosen. */
export const firstPreset = ({ presets, first }: Councils, protocol: string): Source =>
  presets.find(({ council }) => council.protocol === protocol) ?? first;

/** Where a Review under this set starts, and what its sessions are called. */
export function reviewUnder(presets: readonly Source[], set: RuleSet) {
  const reviews = presets.filter(({ council }) => council.protocol === reviewSetUp.id);
  const own = reviews.find(({ council }) => (council.rules?.set ?? reviewSetUp.ruleSet) === set.id);
  const source = own ?? reviews[0];
  if (!source) throw new Error('No preset is a Review.');
  return { source, name: own?.council.name ?? set.name };
}

/** Never from the cache: forms start from these, and a key or a council may just have been added. */
export function useCouncils() {
  const { workspaceId } = useWorkspace();
  const trpc = useTRPC();
  const queries = useQueries({
    queries: [
      trpc.councils.list.queryOptions({ workspaceId }),
      trpc.sessions.presets.queryOptions({ workspaceId }),
      trpc.models.available.queryOptions({ workspaceId }),
      trpc.rules.list.queryOptions({ workspaceId }),
    ],
  });
  const [{ data: saved }, { data: presets = [] }, { data: available }, { data: rules }] = queries;
  const supply = available &&
    rules && {
      defaultModels: available.defaults,
      tiers: available.tiers,
      defaultSettings: available.defaultSettings,
      ruleSets: rules.sets,
      readingTokens: rules.readingTokens,
    };
  const [first] = presets;
  const isFresh = queries.every(({ isFetchedAfterMount }) => isFetchedAfterMount);

  const data: Councils | undefined =
    isFresh && saved && supply && first ? { saved, presets, first, supply } : undefined;
  return {
    data,
    error: queries.find(({ error }) => error)?.error,
    refetch: () => Promise.all(queries.map(({ refetch }) => refetch())),
  };
}

export function useRefreshCouncils() {
  const { councils } = useTRPC();
  const queryClient = useQueryClient();
  return () => queryClient.invalidateQueries(councils.list.pathFilter());
}
