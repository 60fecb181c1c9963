import type { Audience } from '@council/api/wire';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useParams } from 'next/navigation';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { faultOf } from '@/api/faults';
import { useTRPC } from '@/api/trpc';
import { DeadEnd, LoadedPage, LoadingPage } from '@/ui/query-states';
import { Door } from './door';
import { RoomConnection } from './live/room-connection';
import { RefusalToast } from './refusal-toast';
import { RoomContext, type Access } from './use-room';

/** Nobody touches a shared screen, and the guest link on it can be replaced. */
const SCREEN_REFRESH_MS = 15_000;

interface RoomProviderProps {
  audience: Audience;
  children: ReactNode;
}

/** Opens the session in the page's address, and shows its children once the log has come. */
export function RoomProvider(props: RoomProviderProps) {
  const { sessionId } = useParams<{ sessionId: string }>();
  const access = useQuery(
    useTRPC().sessions.access.queryOptions(
      { sessionId },
      {
        refetchInterval: ({ state }) =>
          props.audience === 'room' && !!state.data && SCREEN_REFRESH_MS,
      },
    ),
  );
  if (access.error && faultOf(access.error).id === 'not-allowed') {
    return <Door sessionId={sessionId} onAdmitted={access.refetch} />;
  }
  return (
    <LoadedPage query={access}>
      {(data) => <Room key={sessionId} sessionId={sessionId} access={data} {...props} />}
    </LoadedPage>
  );
}

function Room({
  sessionId,
  access,
  audience,
  children,
}: RoomProviderProps & { sessionId: string; access: Access }) {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const [connection] = useState(
    () =>
      new RoomConnection(
        sessionId,
        audience,
        () => void queryClient.invalidateQueries(trpc.sessions.access.queryFilter()),
      ),
  );
  useEffect(() => connection.open(), [connection]);
  const snapshot = useSyncExternalStore(connection.room.subscribe, connection.room.get);
  const [refusal, report] = useState<string>();

  if (snapshot.fault) return <DeadEnd message={snapshot.fault.message} />;
  if (snapshot.state.seq === 0) {
    return (
      <LoadingPage>
        {snapshot.status === 'disconnected'
          ? 'The room’s live connection cannot be opened. Trying again'
          : undefined}
      </LoadingPage>
    );
  }
  return (
    <RoomContext value={{ ...snapshot, ...access, connection, report }}>
      {children}
      {refusal && <RefusalToast message={refusal} onDismiss={() => report(undefined)} />}
    </RoomContext>
  );
}
