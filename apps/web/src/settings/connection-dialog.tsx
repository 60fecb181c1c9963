import { PROVIDER_NAMES } from '@council/engine/view';
import { useMutation } from '@tanstack/react-query';
import { useForm } from 'react-hook-form';
import { useTRPC, type Outputs } from '@/api/trpc';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Input } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { useWorkspace } from '@/workspace/use-workspace';

export type ProviderSettings = Outputs['models']['settings']['providers'][number];

interface ConnectionDialogProps {
  settings: ProviderSettings;
  presets: Outputs['models']['settings']['presets'];
  onChanged: () => Promise<void>;
  onClose: () => void;
}

export function ConnectionDialog({ settings, presets, onChanged, onClose }: ConnectionDialogProps) {
  const { provider, saved, inEnvironment } = settings;
  const { workspaceId } = useWorkspace();
  const trpc = useTRPC();
  const save = useMutation(trpc.models.save.mutationOptions({ onSuccess: onChanged }));
  const remove = useMutation(trpc.models.remove.mutationOptions({ onSuccess: onChanged }));
  const { register, getValues, setValue } = useForm({
    defaultValues: {
      key: '',
      baseUrl: saved?.baseUrl ?? '',
      defaultModel: saved?.defaultModel ?? '',
      contextTokens: String(saved?.contextTokens ?? ''),
    },
  });

  function submit() {
    const { contextTokens, ...fields } = getValues();
    save.mutate({
      workspaceId,
      provider,
      ...fields,
      contextTokens: contextTokens ? Number(contextTokens) : null,
    });
  }

  const compatible = provider === 'compatible';
  const keptKey = `Leave empty to keep the saved key${compatible ? ', unless the URL changes' : ''}.`;
  return (
    <Dialog
      title={PROVIDER_NAMES[provider]}
      description={
        inEnvironment
          ? 'What you save here takes the place of the server’s own, in this workspace.'
          : undefined
      }
      onClose={onClose}
    >
      <Form
        onSubmit={submit}
        error={save.error ?? remove.error}
        className="space-y-4"
        autoComplete="off"
      >
        {compatible && (
          <div className="space-y-2">
            <Input
              label="URL"
              type="url"
              placeholder="https://example.com/v1"
              {...register('baseUrl')}
            />
            <div className="flex items-center gap-1.5 text-xs text-soft">
              Use
              {presets.map(({ name, baseUrl }) => (
                <Button key={name} small onClick={() => setValue('baseUrl', baseUrl)}>
                  {name}
                </Button>
              ))}
            </div>
          </div>
        )}
        <Input
          label="Key"
          type="password"
          autoComplete="new-password"
          optional={compatible}
          hint={saved?.hasKey && keptKey}
          {...register('key')}
        />
        <Input
          label="Default model"
          optional
          hint="The id that new seats start with, and that Test calls."
          {...register('defaultModel')}
        />
        {compatible && (
          <Input
            label="Context window"
            optional
            type="number"
            hint="In tokens. History is shortened to fit; 8,000 if not known."
            {...register('contextTokens')}
          />
        )}
        <FormFault />
        <div className="flex justify-between">
          <Button type="submit" tone="primary" disabled={save.isPending}>
            Save
          </Button>
          {saved && (
            <Button
              tone="danger"
              disabled={remove.isPending}
              onClick={() => remove.mutate({ workspaceId, provider })}
            >
              Disconnect
            </Button>
          )}
        </div>
      </Form>
    </Dialog>
  );
}
