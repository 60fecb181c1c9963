'use client';

import { fold } from '@council/engine/view';
import { useQuery } from '@tanstack/react-query';
import { useParams } from 'next/navigation';
import { useMemo } from 'react';
import { useTRPC, type Outputs } from '@/api/trpc';
import { ExportMenu } from '@/exports/export-menu';
import { Reader } from '@/follow-up/reader';
import { AdminMenu } from '@/redaction/admin-menu';
import { DepthSwitcher } from '@/session/depth-switcher';
import { HomeLink } from '@/session/home-link';
import { ButtonLink } from '@/ui/button';
import { LoadedPage, Loading } from '@/ui/query-states';
import { useTitle } from '@/ui/use-title';
import { useRecordDepth } from './address';
import { RecordBody } from './record-body';
import { Seal } from './seal';

export function RecordPage() {
  const { sessionId } = useParams<{ sessionId: string }>();
  const trpc = useTRPC();
  const access = useQuery(trpc.sessions.access.queryOptions({ sessionId }));
  // Never from the cache, which may hold the session as it was before it was signed.
  const record = useQuery(trpc.sessions.record.queryOptions({ sessionId }, { gcTime: 0 }));
  // The reader's controls take up room, and would push a link's target down if they came after it.
  if (access.isPending) return <Loading />;
  return (
    <LoadedPage query={record}>{(data) => <Record {...data} access={access.data} />}</LoadedPage>
  );
}

type RecordProps = Outputs['sessions']['record'] & { access?: Outputs['sessions']['access'] };

function Record({ log, access }: RecordProps) {
  const workspaceId = access?.workspaceId;
  const state = useMemo(() => fold(log.head.stream, log.events), [log]);
  const [depth, setDepth] = useRecordDepth(state);
  useTitle(state.question);
  return (
    <div className="min-h-dvh bg-surface">
      <header className="border-b print:hidden">
        <div className="mx-auto flex max-w-3xl flex-wrap items-center gap-x-1 gap-y-2 px-2.5 py-2 sm:gap-x-2">
          <HomeLink workspaceId={workspaceId} />
          <p className="flex-1 font-semibold">
            <span className="max-sm:sr-only">Record</span>
          </p>
          <DepthSwitcher
            value={depth}
            onChange={setDepth}
            className="max-sm:order-last max-sm:w-full"
          />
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
        </div>
      </header>
      <main className="mx-auto max-w-3xl space-y-9 px-4 pt-8 pb-16 print:max-w-none print:p-0">
        <Reader value={access}>
          <RecordBody state={state} depth={depth} />
        </Reader>
        <Seal log={log} />
      </main>
    </div>
  );
}
