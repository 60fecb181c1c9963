import {
  callsAreAsides,
  isSpeaking,
  openTurns,
  seatName,
  titleOfTurn,
  upNext,
  type SessionState,
  type Turn,
} from '@council/engine/view';
import { IconClockPlus, IconPlayerSkipForward, IconPlayerStop } from '@tabler/icons-react';
import { SeatMark } from '@/session/seat-mark';
import { Dialog } from '@/ui/dialog';
import { TurnTimer } from '../countdown';
import { useRoom, type Room } from '../use-room';
import type { Closable, Control, Offered } from './control';
import { ControlButton } from './controls';

/** The turns that the room waits on: one that has the floor, and any number in a stage. */
export const speaking = (state: SessionState): Turn[] => openTurns(state).filter(isSpeaking);

const nameOfTurn = (state: SessionState, turn: Turn): string =>
  seatName(state, turn.seatId) + (turn.nth ? `, ${titleOfTurn(state, turn).toLowerCase()}` : '');

const isRunning = ({ holder, held }: Turn) => holder.kind === 'model' && !held;

export const endTurn = (turn: Turn): Control =>
  isRunning(turn)
    ? { label: 'Stop', icon: IconPlayerStop, does: { type: 'turn.stop', turnId: turn.id } }
    : { label: 'Skip', icon: IconPlayerSkipForward, does: { type: 'turn.skip', turnId: turn.id } };

/** Ends the turn in progress, asks which of several, or between turns skips the one that is next. */
export function skip({ state, may, moderating }: Room): Offered {
  const look = { icon: IconPlayerSkipForward, shortcut: 'S' } as const;
  const [turn, another] = speaking(state);
  if (turn && !moderating) return false;
  if (another) return { ...look, label: 'Skip…', does: (props) => <OpenTurns {...props} /> };
  if (turn) return { ...look, ...endTurn(turn) };

  const seatId = (!callsAreAsides(state) && upNext(state)) || '';
  const skipped = state.skipping.includes(seatId) ? 'The next seat is being skipped' : undefined;
  return (
    may('seat.skip') && {
      ...look,
      label: callsAreAsides(state) ? 'Skip' : 'Skip next',
      unless: seatId ? skipped : 'Nobody is next yet',
      does: { type: 'seat.skip', seatId },
    }
  );
}

/** Every turn that has a timer gets it, unless only some are named. */
export function extendTurns({ state, may }: Room, turns = speaking(state)): Offered {
  const timed = turns.filter((turn) => turn.dueAt !== undefined || isRunning(turn));
  return (
    may('timer.extend') &&
    timed.length > 0 && {
      label: timed.length > 1 ? 'Add a minute to every open turn' : 'Add a minute to the turn',
      icon: IconClockPlus,
      shortcut: 'M',
      does: { type: 'timer.extend', turnIds: timed.map(({ id }) => id), seconds: 60 },
    }
  );
}

function OpenTurns({ onClose }: Closable) {
  const { state } = useRoom();
  return (
    <Dialog
      title="Skip or stop a turn"
      description="The others go on. Until the phase closes, the seat can be asked again."
      onClose={onClose}
    >
      <ul className="divide-y">
        {speaking(state).map((turn) => {
          const [name, control] = [nameOfTurn(state, turn), endTurn(turn)];
          return (
            <li key={turn.id} className="flex items-center gap-2 py-2">
              <SeatMark kind={turn.holder.kind} />
              <bdi className="min-w-0 flex-1 truncate font-medium">{name}</bdi>
              <TurnTimer turn={turn} className="text-xs" />
              <ControlButton small control={control} aria-label={`${control.label} ${name}`} />
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
