import type { CommandInput } from '@council/engine/view';
import { useMutation } from '@tanstack/react-query';
import { addressed } from '@/api/commands';
import { faultOf, type Fault } from '@/api/faults';
import { useTRPC } from '@/api/trpc';
import { useRoom } from './use-room';

/** By fault. The server's own may be a database that is restarting, or may never pass. */
const RETRIES: Partial<Record<Fault['id'], number>> = { unreachable: 30, 'server-error': 8 };
const RETRY_MS = 1_000;

/** Sends commands. One that gets no answer is sent again under its id, so it is stored once. */
export function useCommand(onStored?: () => void) {
  const { state, report } = useRoom();
  const isAboutFields = (error: unknown) => faultOf(error).problems.length > 0;
  const mutation = useMutation(
    useTRPC().sessions.command.mutationOptions({
      retry: (failures, error) => failures < (RETRIES[faultOf(error).id] ?? 0),
      retryDelay: RETRY_MS,
      onMutate: () => report(undefined),
      onError: (error) => report(isAboutFields(error) ? undefined : faultOf(error).message),
    }),
  );
  return {
    send: (command: CommandInput) => {
      if (mutation.isPending) return;
      // By promise, so that `onStored` is the one from the moment of sending. `onError` has the rest.
      mutation.mutateAsync(addressed(state.id, command)).then(onStored, () => {});
    },
    pending: mutation.isPending,
    /** For a form to show. Any other refusal is shown by the room. */
    error: mutation.error && isAboutFields(mutation.error) ? mutation.error : null,
  };
}
