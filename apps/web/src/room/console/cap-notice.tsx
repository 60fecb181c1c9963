import { capReached, formatCost } from '@council/engine/view';
import { IconCoin, IconRefresh } from '@tabler/icons-react';
import { useRoom, type Room } from '../use-room';
import { ActionNotice } from './action-notice';
import type { Offered } from './control';
import { ControlButton, Controls } from './controls';
import { CostDialog, CostsLink } from './cost';

/** What lets a held call go: a higher cap or, once a new month has begun, another try. */
export function passCap({ state, may }: Room): Offered {
  const held = capReached(state);
  if (!held || !may('cap.set')) return false;
  if (held.cap === 'session') {
    return { label: 'Raise the cap', icon: IconCoin, does: (props) => <CostDialog {...props} /> };
  }
  const costCap = state.costCap === undefined ? null : state.costCap / 1e6;
  return { label: 'Try again', icon: IconRefresh, does: { type: 'cap.set', costCap } };
}

/** Nothing, unless a cap is holding a call. */
export function CapNotice() {
  const room = useRoom();
  const { costCap = 0, phase } = room.state;
  const held = capReached(room.state);
  if (!held) return null;

  // At other times it is the console's next step.
  const control = ['lobby', 'openings', 'voting'].includes(phase) && passCap(room);
  const action = control && <ControlButton small control={control} className="text-ink" />;
  const cost = `The next call could cost ${formatCost(held.needed)}`;
  return (
    <Controls of={[control]}>
      <ActionNotice action={action}>
        {held.cap === 'session' ? (
          `${cost}, which would pass the session’s cap of ${formatCost(costCap)}. The models wait until the moderator raises it.`
        ) : (
          <>
            {cost}, which would pass the workspace’s monthly cap. The models wait until an admin
            raises it. <CostsLink />
          </>
        )}
      </ActionNotice>
    </Controls>
  );
}
