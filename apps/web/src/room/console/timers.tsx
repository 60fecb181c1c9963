import { OnTime } from '@council/engine/view';
import { IconClock, IconClockPlus, IconHourglass } from '@tabler/icons-react';
import { useState } from 'react';
import { Input, Select } from '@/ui/fields';
import { MINUTES, SECONDS, typedNumber } from '@/ui/numbers';
import { CommandDialog } from '../command-dialog';
import { useNow } from '../use-now';
import { useRoom, type Room } from '../use-room';
import type { Closable, Offered } from './control';

export const extendMeeting = ({ state, may }: Room): Offered =>
  may('timer.extend') &&
  state.endsAt !== undefined && {
    label: 'Add five minutes to the meeting',
    icon: IconClockPlus,
    does: { type: 'timer.extend', seconds: 300 },
  };

export const setClock = ({ may }: Room): Offered =>
  may('clock.set') && {
    label: 'Set the meeting’s clock',
    icon: IconClock,
    does: (props) => <ClockDialog {...props} />,
  };

/** Once the vote opens, there are no more turns to time. */
export const setTimer = ({ state, may }: Room): Offered =>
  may('timer.set') &&
  !state.vote && {
    label: 'Set the turn timer',
    icon: IconHourglass,
    does: (props) => <TimerDialog {...props} />,
  };

function ClockDialog({ onClose }: Closable) {
  const { phase, meeting, endsAt } = useRoom().state;
  const inLobby = phase === 'lobby';
  const now = useNow();
  const left = endsAt === undefined ? '' : Math.max(1, Math.round((endsAt - now) / 60_000));
  const [typed, setTyped] = useState(String(inLobby ? (meeting.minutes ?? '') : left));
  const minutes = typedNumber(typed, MINUTES) ?? null;
  const isSet = (inLobby ? meeting.minutes : endsAt) !== undefined;
  return (
    <CommandDialog
      title="The meeting’s clock"
      description={`Everyone sees the time left${inLobby ? ', from the start' : ''}. Nothing stops when it runs out.`}
      command={isSet || minutes !== null ? { type: 'clock.set', minutes } : undefined}
      action={isSet && minutes === null ? 'Remove the clock' : 'Set the clock'}
      onClose={onClose}
    >
      <Input
        label={inLobby ? 'Length in minutes' : 'Minutes from now'}
        name="minutes"
        hint={isSet && 'Leave it empty for no clock.'}
        inputMode="numeric"
        autoComplete="off"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
    </CommandDialog>
  );
}

function TimerDialog({ onClose }: Closable) {
  const { meeting } = useRoom().state;
  const [typed, setTyped] = useState(String(meeting.turnSeconds ?? ''));
  const [onTime, setOnTime] = useState(meeting.onTime);
  const turnSeconds = typedNumber(typed, SECONDS) ?? null;
  const isSet = meeting.turnSeconds !== undefined;
  return (
    <CommandDialog
      title="The turn timer"
      description="For people’s turns. A turn in progress starts counting afresh, and a pause stops the count. The chair is never skipped."
      command={
        isSet || turnSeconds !== null ? { type: 'timer.set', turnSeconds, onTime } : undefined
      }
      action={isSet && turnSeconds === null ? 'Remove the timer' : 'Set the timer'}
      onClose={onClose}
    >
      <Input
        label="Seconds for a turn"
        name="turnSeconds"
        inputMode="numeric"
        autoComplete="off"
        hint={isSet && 'Leave it empty for no timer.'}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Select
        label="When the time is up"
        value={onTime}
        onChange={(event) => setOnTime(OnTime.parse(event.target.value))}
      >
        <option value="nudge">Nudge them</option>
        <option value="skip">Skip their turn</option>
      </Select>
    </CommandDialog>
  );
}
