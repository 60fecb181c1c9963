export { WorkspaceShell as default } from '@/workspace/workspace-shell';
