import { canRetry, seatName, type Turn } from '@council/engine/view';
import { IconRefresh } from '@tabler/icons-react';
import { useState } from 'react';
import { ModelPicker } from '@/session/model-picker';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Form, FormFault } from '@/ui/form';
import { CommandButton } from './command-button';
import { useCommand } from './use-command';
import { useRoom } from './use-room';

export function RetryControls({ turn }: { turn: Turn }) {
  const { state, may, workspaceId } = useRoom();
  const [replacing, setReplacing] = useState(false);
  if (!may('turn.retry') || !canRetry(state, turn)) return null;

  const { id: turnId, holder } = turn;
  return (
    <div className="flex gap-1.5">
      <CommandButton small command={{ type: 'turn.retry', turnId }}>
        <IconRefresh /> Retry
      </CommandButton>
      {holder.kind === 'model' && workspaceId && (
        <>
          <Button small tone="quiet" onClick={() => setReplacing(true)}>
            Use another model
          </Button>
          {replacing && (
            <Dialog
              title={`Another model for ${seatName(state, turn.seatId)}`}
              description="It gets the brief and the discussion so far, and keeps the seat. The record notes the change."
              onClose={() => setReplacing(false)}
            >
              <Replacement workspaceId={workspaceId} turnId={turnId} current={holder.model} />
            </Dialog>
          )}
        </>
      )}
    </div>
  );
}

function Replacement({
  workspaceId,
  turnId,
  current,
}: {
  workspaceId: string;
  turnId: string;
  current: string;
}) {
  const [model, setModel] = useState(current);
  const { send, pending, error } = useCommand();
  return (
    <Form
      onSubmit={() => send({ type: 'turn.retry', turnId, model })}
      error={error}
      className="space-y-4"
    >
      <ModelPicker
        workspaceId={workspaceId}
        label="Model"
        field="model"
        value={model}
        onChange={setModel}
      />
      <FormFault />
      <Button type="submit" tone="primary" disabled={pending}>
        Retry with this model
      </Button>
    </Form>
  );
}
