import { seatName, type CommandInput } from '@council/engine/view';
import { useState } from 'react';
import { ModelPicker } from '@/session/model-picker';
import { CommandDialog } from '../command-dialog';
import { useRoom } from '../use-room';
import type { Closable } from './control';

const NONE = 'none';

interface ModelDialogProps extends Closable {
  workspaceId: string;
  seatId: string;
  action: string;
  commandFor: (model: string) => CommandInput;
}

export function ModelDialog({ workspaceId, seatId, commandFor, ...dialog }: ModelDialogProps) {
  const { state } = useRoom();
  const [model, setModel] = useState(NONE);
  return (
    <CommandDialog
      {...dialog}
      title={`Another model for ${seatName(state, seatId)}`}
      description="It gets the brief and the discussion so far, and keeps the seat. The record notes the change."
      command={model === NONE ? undefined : commandFor(model)}
    >
      <ModelPicker
        workspaceId={workspaceId}
        label="Model"
        field="model"
        otherwise={{ [NONE]: 'Choose…' }}
        value={model}
        onChange={setModel}
      />
    </CommandDialog>
  );
}
