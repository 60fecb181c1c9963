import { clip, LIMITS, shippedSet, type RuleSet } from '@council/engine/view';
import { IconCopy, IconDots, IconDownload, IconPencil, IconTrash } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTRPCClient } from '@/api/trpc';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Checkbox, Input, Textarea } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { Menu, MenuItem } from '@/ui/menu';
import { useWorkspace } from '@/workspace/use-workspace';
import { changedFrom, newId } from './edits';
import { exportSet } from './export-set';
import { useRefreshRules, type Editor } from './use-editor';

type Details = Pick<RuleSet, 'name' | 'description' | 'illustrative'>;

export function SetMenu({ editor }: { editor: Editor }) {
  const { saved, set, canEdit, propose, discard } = editor;
  const { workspaceId } = useWorkspace();
  const { rules } = useTRPCClient();
  const router = useRouter();
  const refresh = useRefreshRules();
  const [dialog, setDialog] = useState<'details' | 'copy' | 'delete'>();
  const close = () => setDialog(undefined);
  const details = { name: set.name, description: set.description, illustrative: set.illustrative };

  async function copy(given: Details) {
    const id = `set-${newId()}`;
    await rules.save.mutate({ workspaceId, set: { ...set, ...given, id }, basedOn: null });
    router.push(`/w/${workspaceId}/rules/${id}`);
  }

  const remove = useMutation({
    async mutationFn() {
      await rules.remove.mutate({ workspaceId, setId: set.id, basedOn: saved.set.version });
      discard();
      router.push(`/w/${workspaceId}/rules`);
    },
    onError: refresh,
  });

  return (
    <div className="flex gap-2">
      <Button onClick={() => exportSet(saved.set)}>
        <IconDownload /> <span className="max-sm:sr-only">Export</span>
      </Button>
      {canEdit && (
        <Menu
          align="end"
          trigger={
            <Button aria-label="More for this set">
              <IconDots />
            </Button>
          }
        >
          <MenuItem onSelect={() => setDialog('details')}>
            <IconPencil /> Edit details
          </MenuItem>
          <MenuItem onSelect={() => setDialog('copy')}>
            <IconCopy /> Copy
          </MenuItem>
          {!shippedSet(set.id) && (
            <MenuItem onSelect={() => setDialog('delete')}>
              <IconTrash /> Delete
            </MenuItem>
          )}
        </Menu>
      )}
      {dialog === 'details' && (
        <Dialog title="Details" onClose={close}>
          <DetailsForm
            start={details}
            action="Apply"
            onSubmit={(given) =>
              propose({ type: 'set', changes: changedFrom(details, given) }).then(close)
            }
          />
        </Dialog>
      )}
      {dialog === 'copy' && (
        <Dialog
          title={`Copy ${set.name}`}
          description="The copy is your team’s own, so any of its rules can be deleted."
          onClose={close}
        >
          <DetailsForm
            start={{ ...details, name: `${clip(set.name, LIMITS.name - ' copy'.length)} copy` }}
            action="Save the copy"
            onSubmit={copy}
          />
        </Dialog>
      )}
      {dialog === 'delete' && (
        <Dialog
          title={`Delete ${saved.set.name}?`}
          description="It goes for the whole team. Sessions that ran under it keep their rules."
          onClose={close}
        >
          <Form onSubmit={remove.mutate} error={remove.error} className="space-y-4">
            <FormFault />
            <Button type="submit" tone="danger" disabled={remove.isPending || remove.isSuccess}>
              Delete the set
            </Button>
          </Form>
        </Dialog>
      )}
    </div>
  );
}

interface DetailsFormProps {
  start: Details;
  action: string;
  onSubmit: (details: Details) => Promise<void>;
}

function DetailsForm({ start, action, onSubmit }: DetailsFormProps) {
  const { register, getValues } = useForm({ defaultValues: start });
  const submit = useMutation({ mutationFn: () => onSubmit(getValues()) });
  return (
    <Form onSubmit={submit.mutate} error={submit.error} className="space-y-4">
      <Input label="Name" {...register('name')} />
      <Textarea label="Description" optional {...register('description')} />
      <Checkbox
        label="Illustrative"
        hint="Its thresholds are examples, and not your team’s policy."
        {...register('illustrative')}
      />
      <FormFault />
      <Button type="submit" tone="primary" disabled={submit.isPending || submit.isSuccess}>
        {action}
      </Button>
    </Form>
  );
}
