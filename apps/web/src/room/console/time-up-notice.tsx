import type { Phase } from '@council/engine/view';
import { useNow } from '../use-now';
import { useRoom } from '../use-room';
import { ActionNotice } from './action-notice';
import { offered } from './control';
import { ControlButton, Controls } from './controls';
import { conclude } from './floor';
import { extendMeeting } from './timers';

/** Nothing stops by itself, so the moderator is told while there is still talk to cut short. */
const WAY_ON: Partial<Record<Phase, string>> = {
  openings: 'Open the discussion and conclude it to get to the vote.',
  deliberating: 'Conclude to get to the vote.',
};

export function TimeUpNotice() {
  const room = useRoom();
  const { phase, endsAt = Infinity } = room.state;
  const isUp = useNow() >= endsAt;
  if (!room.moderating || !isUp || !WAY_ON[phase]) return null;

  const [more, end] = [extendMeeting(room), conclude(room)];
  const controls = offered([
    more && { ...more, label: 'Take 5 more minutes' },
    end && { ...end, label: 'Conclude now' },
  ]);
  const buttons = controls.map((control) => (
    <ControlButton key={control.label} small className="text-ink" control={control} />
  ));
  return (
    <Controls of={controls}>
      <ActionNotice action={buttons}>The meeting’s time is up. {WAY_ON[phase]}</ActionNotice>
    </Controls>
  );
}
