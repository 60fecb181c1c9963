import type { ComponentProps } from 'react';
import { useController } from 'react-hook-form';
import { ModelPicker } from '@/session/model-picker';
import { useWorkspace } from '@/workspace/use-workspace';
import type { CouncilForm } from './council-values';

type HolderField =
  `council.${'chair' | 'checker' | 'moderator' | 'model'}` | `council.seats.${number}.holder`;

type HolderPickerProps = { name: HolderField } & Omit<
  ComponentProps<typeof ModelPicker>,
  'workspaceId' | 'value' | 'onChange'
>;

export function HolderPicker({ name, ...props }: HolderPickerProps) {
  const { workspaceId } = useWorkspace();
  const { field } = useController<CouncilForm, HolderField>({ name });
  return (
    <ModelPicker
      workspaceId={workspaceId}
      value={field.value}
      onChange={field.onChange}
      {...props}
    />
  );
}
