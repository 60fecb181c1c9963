'use client';

import { fold } from '@council/engine/view';
import { IconDownload, IconPrinter } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useParams } from 'next/navigation';
import { useMemo } from 'react';
import { ApiProvider } from '@/api/api-provider';
import { faultOf, isUnreachable } from '@/api/faults';
import { useTRPC, type Outputs } from '@/api/trpc';
import { FormatItem, saveAs } from '@/exports/formats';
import { useRecordDepth } from '@/record/address';
import { RecordBody } from '@/record/record-body';
import { Seal } from '@/record/seal';
import { DepthSwitcher } from '@/session/depth-switcher';
import { HomeLink } from '@/session/home-link';
import { Button } from '@/ui/button';
import { formatMoment } from '@/ui/dates';
import { Doorway } from '@/ui/doorway';
import { Menu, MenuItem } from '@/ui/menu';
import { Loading } from '@/ui/query-states';
import { useTitle } from '@/ui/use-title';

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
  return data ? <Record {...data} /> : <Loading />;
}

function Record({ log, expiresAt }: Outputs['shares']['read']) {
  const state = useMemo(() => fold(log.head.stream, log.events), [log]);
  const [depth, setDepth] = useRecordDepth(state);
  useTitle(state.question);
  return (
    <div className="min-h-dvh bg-surface">
      <header className="border-b print:hidden">
        <div className="mx-auto flex max-w-3xl flex-wrap items-center gap-2 px-2.5 py-2">
          <HomeLink />
          <p className="min-w-0 flex-1 leading-tight">
            <span className="block font-semibold">Shared record</span>
            <span className="text-xs text-soft">
              Read-only{expiresAt && `, until ${formatMoment(expiresAt)}`}
            </span>
          </p>
          <DepthSwitcher
            value={depth}
            onChange={setDepth}
            className="max-sm:order-last max-sm:w-full"
          />
          <Menu
            align="end"
            trigger={
              <Button>
                <IconDownload /> Export
              </Button>
            }
          >
            <MenuItem onSelect={() => print()}>
              <IconPrinter /> Print
            </MenuItem>
            <FormatItem
              format="log"
              onSelect={() => saveAs('log', state.question, JSON.stringify(log))}
            />
          </Menu>
        </div>
      </header>
      <main className="mx-auto max-w-3xl space-y-9 px-4 pt-8 pb-16 print:max-w-none print:p-0">
        <RecordBody state={state} depth={depth} />
        <Seal log={log} />
      </main>
    </div>
  );
}
