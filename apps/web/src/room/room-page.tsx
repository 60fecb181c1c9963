'use client';

import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useParams } from 'next/navigation';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useTRPC } from '@/api/trpc';
import { DeadEnd, LoadedPage, Loading } from '@/ui/query-states';
import { RoomConnection } from './live/room-connection';
import { RefusalToast } from './refusal-toast';
import { RoomLayout } from './room-layout';
import { RoomContext, type Access } from './use-room';

export function RoomPage() {
  const { sessionId } = useParams<{ sessionId: string }>();
  const access = useQuery(useTRPC().sessions.access.queryOptions({ sessionId }));
  return (
    <LoadedPage query={access}>
      {(data) => <Room key={sessionId} sessionId={sessionId} access={data} />}
    </LoadedPage>
  );
}

function Room({ sessionId, access }: { sessionId: string; access: Access }) {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const [connection] = useState(
    () =>
      new RoomConnection(
        sessionId,
        () => void queryClient.invalidateQueries(trpc.sessions.access.queryFilter()),
      ),
  );
  useEffect(() => connection.open(), [connection]);
  const snapshot = useSyncExternalStore(connection.room.subscribe, connection.room.get);
  const [refusal, report] = useState<string>();

  if (snapshot.fault) return <DeadEnd message={snapshot.fault.message} />;
  if (snapshot.state.seq === 0) {
    return (
      <Loading>
        {snapshot.status === 'disconnected'
          ? 'The room’s live connection cannot be opened. Trying again'
          : undefined}
      </Loading>
    );
  }
  return (
    <RoomContext value={{ ...snapshot, ...access, connection, report }}>
      <RoomLayout />
      {refusal && <RefusalToast message={refusal} onDismiss={() => report(undefined)} />}
    </RoomContext>
  );
}
