import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { faultOf } from '@/api/faults';
import { useTRPCClient } from '@/api/trpc';
import { toCouncil } from '@/councils/council-values';
import { useRefreshCouncils } from '@/councils/use-councils';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Input } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { filled } from '@/ui/lines';
import { useWorkspace } from '@/workspace/use-workspace';
import type { FormValues } from './form-values';

const NAME = 'council.name';

interface SaveCouncilDialogProps {
  /** For a refusal of the fields behind the dialog, which can show it themselves. */
  onRefused: (error: unknown) => void;
  onClose: () => void;
}

export function SaveCouncilDialog({ onRefused, onClose }: SaveCouncilDialogProps) {
  const { workspaceId } = useWorkspace();
  const { councils } = useTRPCClient();
  const refresh = useRefreshCouncils();
  const { getValues, setValue } = useFormContext<FormValues>();
  const [name, setName] = useState('');

  const save = useMutation({
    async mutationFn() {
      const { council, framing } = getValues();
      const saved = await councils.create.mutate({
        workspaceId,
        council: { ...toCouncil(council), name, criteria: filled(framing.criteria) },
      });
      await refresh();
      setValue('council.name', saved.council.name);
      setValue('sourceId', saved.id);
    },
    onSuccess: onClose,
    onError(error) {
      if (faultOf(error).problems.every(({ field }) => field === NAME)) return;
      onRefused(error);
      onClose();
    },
  });

  return (
    <Dialog
      title="Save as a council"
      description="Keeps the seats, settings and criteria for the whole team. The question, brief and options stay with this session."
      onClose={onClose}
    >
      <Form onSubmit={save.mutate} error={save.error} className="space-y-4">
        <Input
          label="Name"
          field={NAME}
          placeholder="Pricing council"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <FormFault />
        <Button type="submit" tone="primary" disabled={save.isPending}>
          Save
        </Button>
      </Form>
    </Dialog>
  );
}
