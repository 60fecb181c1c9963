'use client';

import { useQuery } from '@tanstack/react-query';
import { useParams } from 'next/navigation';
import { useState } from 'react';
import { useTRPC } from '@/api/trpc';
import { Switcher } from '@/ui/choices';
import { Loaded } from '@/ui/query-states';
import { useTitle } from '@/ui/use-title';
import { useWorkspace } from '@/workspace/use-workspace';
import { History } from './history';
import { RetestPane } from './retest-pane';
import { SaveBar } from './save-bar';
import { SeatRules } from './seat-rules';
import { SetBadges } from './set-badges';
import { SetMenu } from './set-menu';
import { useEditor, type Saved } from './use-editor';
import { Wording } from './wording';

const VIEWS = [
  { value: 'rules', label: 'Rules' },
  { value: 'wording', label: 'Wording' },
  { value: 'history', label: 'History' },
] as const;

export function SetPage() {
  const { workspaceId } = useWorkspace();
  const { setId } = useParams<{ setId: string }>();
  const read = useQuery(useTRPC().rules.read.queryOptions({ workspaceId, setId }));
  return <Loaded query={read}>{(saved) => <Opened key={setId} saved={saved} />}</Loaded>;
}

function Opened({ saved }: { saved: Saved }) {
  const editor = useEditor(saved);
  const { set } = editor;
  const [view, setView] = useState<(typeof VIEWS)[number]['value']>('rules');
  useTitle(set.name);

  return (
    <>
      <div className="flex items-start justify-between gap-4">
        <div className="flex min-h-9 min-w-0 flex-wrap items-center gap-x-3 gap-y-1">
          <h1 className="min-w-0 text-xl font-semibold tracking-tight">{set.name}</h1>
          <SetBadges set={set} />
        </div>
        <SetMenu editor={editor} />
      </div>
      <p dir="auto" className="mt-1.5 whitespace-pre-line text-soft">
        {set.description}
        {set.illustrative && ' Its thresholds are examples: set your own before you rely on it.'}
      </p>
      <Switcher
        legend="View"
        choices={VIEWS}
        value={view}
        onChange={setView}
        className="my-6 sm:w-72"
      />

      {view === 'rules' && (
        <div className="grid items-start gap-6 md:grid-cols-[minmax(0,1fr)_19rem]">
          <div className="min-w-0 md:sticky md:top-4 md:order-last md:max-h-[calc(100dvh-7rem)] md:overflow-y-auto">
            <RetestPane editor={editor} />
          </div>
          <div className="min-w-0 space-y-7">
            {set.seats.map((seat) => (
              <SeatRules key={seat.id} editor={editor} seat={seat} />
            ))}
          </div>
        </div>
      )}
      {view === 'wording' && <Wording editor={editor} />}
      {view === 'history' && <History editor={editor} />}
      <SaveBar editor={editor} />
    </>
  );
}
