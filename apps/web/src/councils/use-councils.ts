import { modelInTurn, type Council } from '@council/engine/view';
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
  /** One from each connected provider. */
  models: readonly string[];
}

export const findSource = (
  { saved, presets }: Councils,
  id: string | null | undefined,
): Source | undefined => [...saved, ...presets].find((source) => source.id === id);

function presetSource(
  { id, name, description, seats, settings }: Outputs['sessions']['presets'][number],
  models: readonly string[],
): Source {
  const council: Council = {
    name,
    protocol: 'panel',
    criteria: [],
    seats: seats.map((seat, index) => ({ ...seat, model: modelInTurn(index, models) })),
    chair: {},
    moderator: {},
    settings,
    decision: { rule: 'decider', aiBallotsCount: false },
    meeting: { onTime: 'nudge', pace: 'flow' },
  };
  return { id, description, council };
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
    ],
  });
  const [{ data: saved }, { data: shipped = [] }, { data: available }] = queries;
  const models = available?.defaults;
  const presets = shipped.map((preset) => presetSource(preset, models ?? []));
  const [first] = presets;
  const isFresh = queries.every(({ isFetchedAfterMount }) => isFetchedAfterMount);

  const data: Councils | undefined =
    isFresh && saved && models && first ? { saved, presets, first, models } : undefined;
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
