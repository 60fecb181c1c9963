'use client';

import { useQuery } from '@tanstack/react-query';
import { useParams } from 'next/navigation';
import { useTRPC, type Outputs } from '@/api/trpc';
import { ExportMenu } from '@/exports/export-menu';
import { Reader } from '@/follow-up/reader';
import { AdminMenu } from '@/redaction/admin-menu';
import { ButtonLink } from '@/ui/button';
import { LoadedPage, LoadingPage } from '@/ui/query-states';
import { RecordFrame } from './record-frame';

export function RecordPage() {
  const { sessionId } = useParams<{ sessionId: string }>();
  const trpc = useTRPC();
  const access = useQuery(trpc.sessions.access.queryOptions({ sessionId }));
  // Never from the cache, which may hold the session as it was before it was signed.
  const record = useQuery(trpc.sessions.record.queryOptions({ sessionId }, { gcTime: 0 }));
  // The reader's controls take up room, and would push a link's target down if they came after it.
  if (access.isPending) return <LoadingPage />;
  return (
    <LoadedPage query={record}>{(data) => <Record {...data} access={access.data} />}</LoadedPage>
  );
}

type RecordProps = Outputs['sessions']['record'] & { access?: Outputs['sessions']['access'] };

function Record({ log, access }: RecordProps) {
  const workspaceId = access?.workspaceId;
  const title = (
    <p className="flex-1 font-semibold">
      <span className="max-sm:sr-only">Record</span>
    </p>
  );
  return (
    <Reader value={access}>
      <RecordFrame log={log} title={title}>
        {(state) => (
          <>
            <ButtonLink tone="quiet" href={`/s/${state.id}`}>
              Room
            </ButtonLink>
            {state.startedAt && (
              <ButtonLink tone="quiet" href={`/s/${state.id}/replay`}>
                Replay
              </ButtonLink>
            )}
            <ExportMenu state={state} mayShare={access?.can.share} />
            {access?.can.redact && workspaceId && state.ending && (
              <AdminMenu state={state} workspaceId={workspaceId} />
            )}
          </>
        )}
      </RecordFrame>
    </Reader>
  );
}
