import { createContext, use } from 'react';
import type { Me } from '@/accounts/use-me';

export type Workspace = Me['workspaces'][number];

export const WorkspaceContext = createContext<{ me: Me; workspace: Workspace } | null>(null);

export function useWorkspace() {
  const context = use(WorkspaceContext);
  if (!context) throw new Error('This component belongs inside a workspace.');
  return { ...context, workspaceId: context.workspace.id };
}
