import { canRetry, canStandIn, type Turn } from '@council/engine/view';
import { IconRefresh } from '@tabler/icons-react';
import { useState } from 'react';
import { Button } from '@/ui/button';
import { CommandButton } from '../command-button';
import { useRoom } from '../use-room';
import { ModelDialog } from './model-dialog';

export function RetryControls({ turn }: { turn: Turn }) {
  const { state, may, workspaceId } = useRoom();
  const [replacing, setReplacing] = useState(false);
  if (!may('turn.retry') || !canRetry(state, turn)) return null;

  const { id: turnId, seatId, holder } = turn;
  return (
    <div className="flex flex-wrap gap-1.5">
      <CommandButton small command={{ type: 'turn.retry', turnId }}>
        <IconRefresh /> {holder.kind === 'person' ? 'Call on them again' : 'Retry'}
      </CommandButton>
      {holder.kind === 'model' && workspaceId && (
        <>
          <Button small tone="quiet" onClick={() => setReplacing(true)}>
            Use another model
          </Button>
          {replacing && (
            <ModelDialog
              workspaceId={workspaceId}
              seatId={seatId}
              action="Retry with this model"
              commandFor={(model) => ({ type: 'turn.retry', turnId, model })}
              onClose={() => setReplacing(false)}
            />
          )}
        </>
      )}
      {canStandIn(state, turn) && (
        <CommandButton small tone="quiet" command={{ type: 'turn.stand-in', turnId }}>
          Write it yourself
        </CommandButton>
      )}
    </div>
  );
}
