import type { CommandInput } from '@council/engine/view';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { addressed } from '@/api/commands';
import { useTRPC, useTRPCClient } from '@/api/trpc';

/** Sends a command from outside the room, where no socket brings its events back. */
export function useFollowUp(sessionId: string, onStored?: () => void) {
  const trpc = useTRPC();
  const client = useTRPCClient();
  const queries = useQueryClient();
  const { mutate, isPending, error } = useMutation({
    mutationFn: (command: CommandInput) =>
      client.sessions.command.mutate(addressed(sessionId, command)),
    async onSuccess() {
      await Promise.all([
        queries.invalidateQueries(trpc.sessions.record.queryFilter({ sessionId })),
        queries.invalidateQueries(trpc.briefing.pathFilter()),
      ]);
      onStored?.();
    },
  });
  return { send: mutate, pending: isPending, error };
}
