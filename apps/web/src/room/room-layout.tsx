import type { Phase } from '@council/engine/view';
import { clsx } from 'clsx';
import { useState } from 'react';
import { Board } from '@/session/board';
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
import { SupplyBlockingFactsButton } from './rules/state-facts';
import { Brief } from './side/brief';
import { Phases } from './side/phases';
import { Presence } from './side/presence';
import { Seats } from './side/seats';
import { assignmentOf } from './sheet/assignment';
import { SheetForm } from './sheet/sheet-form';
import { useRoom } from './use-room';

const SHEET = { value: 'sheet', label: 'Your turn' } as const;
const BOARD = { value: 'board', label: 'Where we stand' } as const;

const columnsIn = (phase: Phase) =>
  [
    { value: 'transcript', label: phase === 'lobby' ? 'Lobby' : 'Transcript' },
    BOARD,
    { value: 'brief', label: 'Brief' },
  ] as const;
type Column = ReturnType<typeof columnsIn>[number]['value'] | typeof SHEET.value;

const WIDTHS = {
  reading: 'lg:grid-cols-[14rem_minmax(0,1fr)_19rem] xl:grid-cols-[15rem_minmax(0,1fr)_21rem]',
  writing: 'lg:grid-cols-[12rem_minmax(0,1fr)_23rem] xl:grid-cols-[15rem_minmax(0,1fr)_26rem]',
};

/**
 * Three columns side by side, or on a narrow screen one at a time. A sheet to fill in shares the
 * third with the board, so that the transcript stays beside it.
 */
export function RoomLayout() {
  const room = useRoom();
  const { state } = room;
  const assignment = assignmentOf(room);
  const first = assignment ? 'sheet' : 'transcript';
  const [shown, setShown] = useState<Column>(first);
  // A new phase brings its form or its reading, which must not open behind another column.
  const now = `${state.phase} ${assignment?.slot} ${assignment?.turn?.id}`;
  const [before, setBefore] = useState(now);
  if (before !== now) {
    setBefore(now);
    setShown(first);
  }
  const writing = assignment !== undefined && shown !== 'board';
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
          choices={[...(assignment ? [SHEET] : []), ...columnsIn(state.phase)]}
          value={shown}
          onChange={setShown}
        />
      </nav>
      <div
        className={clsx(
          'grid min-h-0 flex-1 grid-cols-1 grid-rows-[minmax(0,1fr)_auto]',
          assignment ? WIDTHS.writing : WIDTHS.reading,
        )}
      >
        <Scroller label="Phases and brief" className={column('brief', 'space-y-6 p-4 lg:border-r')}>
          <Phases />
          <Brief />
          <Identity className="border-t pt-4 lg:hidden" />
        </Scroller>
        <main className="contents">
          <div className={column('transcript', 'flex flex-col bg-surface')}>
            <EmptyChairsNotice state={state} className="rounded-none border-b" />
            <Proceedings />
          </div>
          <div className={column(writing ? 'sheet' : 'board', 'flex flex-col lg:border-l')}>
            {assignment && (
              <nav aria-label="Side column" className="border-b px-4 py-2 max-lg:hidden">
                <Switcher
                  legend="Show at the side"
                  choices={[SHEET, BOARD]}
                  value={writing ? 'sheet' : 'board'}
                  onChange={setShown}
                />
              </nav>
            )}
            {/* On a phone the transcript, which has this notice, is out of sight. */}
            {shown === 'sheet' && (
              <EmptyChairsNotice state={state} className="rounded-none border-b lg:hidden" />
            )}
            {writing ? (
              <SheetForm key={now} {...assignment} />
            ) : (
              <Scroller label="Board and seats" className="flex-1 space-y-6 p-4">
                <Board state={room.state}>
                  <SupplyBlockingFactsButton />
                </Board>
                <Seats />
                <Presence />
              </Scroller>
            )}
          </div>
        </main>
        <Waiting />
        <Dock />
      </div>
      <Announcer />
    </div>
  );
}
