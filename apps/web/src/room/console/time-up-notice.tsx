import type { Phase } from '@council/engine/view';
import { CommandButton } from '../command-button';
import { useNow } from '../use-now';
import { useRoom } from '../use-room';
import { ActionNotice } from './action-notice';

/** Nothing stops by itself, so the moderator is told while there is still talk to cut short. */
const TALKING: Phase[] = ['openings', 'deliberating'];

export function TimeUpNotice() {
  const { state, moderating } = useRoom();
  const isUp = useNow() >= (state.endsAt ?? Infinity);
  if (!moderating || !isUp || !TALKING.includes(state.phase)) return null;
  const more = (
    <CommandButton small className="text-ink" command={{ type: 'timer.extend', seconds: 300 }}>
      Take 5 more minutes
    </CommandButton>
  );
  return (
    <ActionNotice action={more}>
      The meeting’s time is up. Conclude to get to the vote.
    </ActionNotice>
  );
}
