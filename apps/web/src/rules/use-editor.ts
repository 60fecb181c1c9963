import { fileOfSet, type RuleSet } from '@council/engine/view';
import { queryOptions, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { z } from 'zod';
import { useTRPC, useTRPCClient, type Outputs } from '@/api/trpc';
import { useWorkspace } from '@/workspace/use-workspace';
import { Edit, withEdits } from './edits';

export type Saved = Outputs['rules']['read'];
export type Trial = Saved['trials'][number];

/** `startedOn` is the version that was in force at the first edit. */
const Draft = z.object({ startedOn: z.int(), edits: z.array(Edit) });
type Draft = z.infer<typeof Draft>;

/** It outlives a reload, and a visit to another page, in this tab. */
function useStoredDraft(setId: string) {
  const { me, workspaceId } = useWorkspace();
  const key = `council:${workspaceId}:${me.id}:rules:${setId}`;
  const [draft, setDraft] = useState(
    () => Draft.safeParse(JSON.parse(sessionStorage.getItem(key) ?? 'null')).data,
  );
  function store(next: Draft | undefined): void {
    if (next) sessionStorage.setItem(key, JSON.stringify(next));
    else sessionStorage.removeItem(key);
    setDraft(next);
  }
  return [draft, store] as const;
}

/** The set in force with this person's unsaved edits. The server checks and retests it after each. */
export function useEditor(saved: Saved) {
  const { workspace, workspaceId } = useWorkspace();
  const { rules } = useTRPCClient();
  const queryClient = useQueryClient();
  const canEdit = workspace.can.convene;
  const [stored, store] = useStoredDraft(saved.set.id);
  const draft = canEdit ? stored : undefined;
  const edits = draft?.edits ?? [];
  const set = withEdits(saved.set, edits);

  const previewOf = (proposed: RuleSet) =>
    queryOptions({
      queryKey: ['rule-set-preview', workspaceId, proposed],
      queryFn: () => rules.preview.mutate({ workspaceId, set: proposed }),
      staleTime: Infinity,
    });
  const preview = useQuery({
    ...previewOf(set),
    enabled: draft !== undefined,
    placeholderData: (last) => draft && last,
  });
  const checked = draft && preview.data;

  function edit(next: Edit): void {
    // Edits that cancel out are let go, or they would undo what a colleague saves later.
    const isAsSaved = fileOfSet(withEdits(set, [next])) === fileOfSet(saved.set);
    const startedOn = draft?.startedOn ?? saved.set.version;
    store(isAsSaved ? undefined : { startedOn, edits: [...edits, next] });
  }

  /** For a form: keeps its edit only if the server finds the set sound with it. */
  async function propose(next: Edit) {
    await queryClient.fetchQuery(previewOf(withEdits(set, [next])));
    edit(next);
  }

  return {
    saved,
    set,
    canEdit,
    trials: checked?.trials ?? saved.trials,
    changes: checked?.changes ?? [],
    isChecking: draft !== undefined && preview.isFetching,
    error: draft && preview.error,
    recheck: preview.refetch,
    isOvertaken: draft !== undefined && draft.startedOn !== saved.set.version,
    edit,
    propose,
    discard: () => store(undefined),
  };
}

export type Editor = ReturnType<typeof useEditor>;

export function useRefreshRules() {
  const { rules } = useTRPC();
  const queryClient = useQueryClient();
  return () => queryClient.invalidateQueries(rules.pathFilter());
}
