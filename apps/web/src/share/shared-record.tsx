'use client';

import { useQuery } from '@tanstack/react-query';
import { useParams } from 'next/navigation';
import { ApiProvider } from '@/api/api-provider';
import { faultOf, isUnreachable } from '@/api/faults';
import { useTRPC, type Outputs } from '@/api/trpc';
import { ExportDropdown, PrintItem } from '@/exports/export-dropdown';
import { FormatItem, saveAs } from '@/exports/formats';
import { RecordFrame } from '@/record/record-frame';
import { formatMoment } from '@/ui/dates';
import { Doorway } from '@/ui/doorway';
import { LoadingPage } from '@/ui/query-states';

/** A member who tries a link sees just what its recipient will. */
export function SharedRecord() {
  return (
    <ApiProvider anonymous>
      <Opened />
    </ApiProvider>
  );
}

function Opened() {
  const { token } = useParams<{ token: string }>();
  const { data, error } = useQuery(useTRPC().shares.read.queryOptions({ token }));
  // A tab that was left open gives the record up once it learns that its link has ended.
  if (error && !(data && isUnreachable(error))) {
    return <Doorway title="This record cannot be opened" lead={faultOf(error).message} />;
  }
  return data ? <Record {...data} /> : <LoadingPage />;
}

function Record({ log, expiresAt }: Outputs['shares']['read']) {
  const title = (
    <p className="min-w-0 flex-1 leading-tight">
      <span className="block font-semibold">Shared record</span>
      <span className="text-xs text-soft">
        Read-only{expiresAt && `, until ${formatMoment(expiresAt)}`}
      </span>
    </p>
  );
  return (
    <RecordFrame log={log} title={title}>
      {({ question }) => (
        <ExportDropdown>
          <PrintItem />
          <FormatItem format="log" onSelect={() => saveAs('log', question, JSON.stringify(log))} />
        </ExportDropdown>
      )}
    </RecordFrame>
  );
}
