import { fold, type SessionState, type SignedLog } from '@council/engine/view';
import { use, useMemo, type ReactNode } from 'react';
import { Reader } from '@/follow-up/reader';
import { DepthSwitcher } from '@/session/depth-switcher';
import { HomeLink } from '@/session/home-link';
import { useTitle } from '@/ui/use-title';
import { useRecordDepth } from './address';
import { RecordBody } from './record-body';
import { Seal } from './seal';

interface RecordFrameProps {
  log: SignedLog;
  title: ReactNode;
  /** What its reader may do, at the end of the top bar. */
  children: (state: SessionState) => ReactNode;
}

/** A record as a whole page, for a member, a guest or whoever holds a share link. */
export function RecordFrame({ log, title, children }: RecordFrameProps) {
  const state = useMemo(() => fold(log.head.stream, log.events), [log]);
  const [depth, setDepth] = useRecordDepth(state);
  useTitle(state.question);
  return (
    <div className="min-h-dvh bg-surface">
      <header className="border-b print:hidden">
        <div className="mx-auto flex max-w-3xl flex-wrap items-center gap-x-1 gap-y-2 px-2.5 py-2 sm:gap-x-2">
          <HomeLink workspaceId={use(Reader)?.workspaceId} />
          {title}
          <DepthSwitcher
            value={depth}
            onChange={setDepth}
            className="max-sm:order-last max-sm:w-full"
          />
          {children(state)}
        </div>
      </header>
      <main className="mx-auto max-w-3xl space-y-9 px-4 pt-8 pb-16 print:max-w-none print:p-0">
        <RecordBody state={state} depth={depth} />
        <Seal log={log} />
      </main>
    </div>
  );
}
