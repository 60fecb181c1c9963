import type { Phase } from '@council/engine/view';
import { clsx } from 'clsx';
import { useState } from 'react';
import { EmptyChairsNotice } from '@/session/empty-chairs-notice';
import { Switcher } from '@/ui/choices';
import { Scroller } from '@/ui/scroller';
import { Announcer } from './announcer';
import { CapNotice } from './console/cap-notice';
import { TakeOverNotice } from './console/take-over';
import { TimeUpNotice } from './console/time-up-notice';
import { Waiting } from './console/waiting';
import { Dock } from './dock/dock';
import { Identity } from './dock/identity';
import { Proceedings } from './proceedings';
import { RoomHeader } from './room-header';
import { Board } from './side/board';
import { Brief } from './side/brief';
import { Phases } from './side/phases';
import { Presence } from './side/presence';
import { Seats } from './side/seats';
import { useRoom } from './use-room';

const columnsIn = (phase: Phase) =>
  [
    { value: 'transcript', label: phase === 'lobby' ? 'Lobby' : 'Transcript' },
    { value: 'board', label: 'Where we stand' },
    { value: 'brief', label: 'Brief' },
  ] as const;
type Column = ReturnType<typeof columnsIn>[number]['value'];

/** Three columns side by side, or on a narrow screen one at a time. */
export function RoomLayout() {
  const { state } = useRoom();
  const [shown, setShown] = useState<Column>('transcript');
  // A new phase brings its form or its reading, which must not open behind another column.
  const [phase, setPhase] = useState(state.phase);
  if (phase !== state.phase) {
    setPhase(state.phase);
    setShown('transcript');
  }
  const column = (name: Column, className: string) =>
    clsx('min-h-0 min-w-0', shown !== name && 'max-lg:hidden', className);

  return (
    <div className="flex h-dvh flex-col">
      <RoomHeader />
      <aside aria-label="Notices" className="*:rounded-none *:border-b *:px-4 empty:hidden">
        <TakeOverNotice />
        <TimeUpNotice />
        {state.phase !== 'lobby' && <CapNotice />}
      </aside>
      <nav aria-label="Columns" className="border-b bg-surface px-3 py-2 lg:hidden">
        <Switcher
          legend="Show"
          choices={columnsIn(state.phase)}
          value={shown}
          onChange={setShown}
        />
      </nav>
      <div className="grid min-h-0 flex-1 grid-cols-1 grid-rows-[minmax(0,1fr)_auto] lg:grid-cols-[14rem_minmax(0,1fr)_19rem] xl:grid-cols-[15rem_minmax(0,1fr)_21rem]">
        <Scroller label="Phases and brief" className={column('brief', 'space-y-6 p-4 lg:border-r')}>
          <Phases />
          <Brief />
          <Identity className="border-t pt-4 lg:hidden" />
        </Scroller>
        <main className={column('transcript', 'flex flex-col bg-surface')}>
          <EmptyChairsNotice state={state} className="rounded-none border-b" />
          <Proceedings />
        </main>
        <Scroller label="Board and seats" className={column('board', 'space-y-6 p-4 lg:border-l')}>
          <Board />
          <Seats />
          <Presence />
        </Scroller>
        <Waiting />
        <Dock />
      </div>
      <Announcer />
    </div>
  );
}
