import { useMutation } from '@tanstack/react-query';
import { useForm } from 'react-hook-form';
import { useTRPC } from '@/api/trpc';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Input } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { useWorkspace } from '@/workspace/use-workspace';
import { exactDollars, useRefreshOverview, type ModelCosts } from './overview';

/** With no `costs`, it is for a model that is not listed yet. */
export function PriceDialog({ costs, onClose }: { costs?: ModelCosts; onClose: () => void }) {
  const { workspaceId } = useWorkspace();
  const trpc = useTRPC();
  const refresh = useRefreshOverview();
  const onSuccess = () => refresh().then(onClose);
  const save = useMutation(trpc.costs.setPrice.mutationOptions({ onSuccess }));
  const clear = useMutation(trpc.costs.clearPrice.mutationOptions({ onSuccess }));
  const { register, getValues } = useForm({
    defaultValues: {
      model: costs?.model ?? '',
      input: costs?.price ? exactDollars(costs.price.input) : '',
      output: costs?.price ? exactDollars(costs.price.output) : '',
    },
  });

  return (
    <Dialog
      title={costs?.model ?? 'Add a price'}
      description="In US dollars for a million tokens, or 0 for a model that you run yourself. It applies to later calls only."
      onClose={onClose}
    >
      <Form
        onSubmit={() => save.mutate({ workspaceId, ...getValues() })}
        error={save.error ?? clear.error}
        className="space-y-4"
        autoComplete="off"
      >
        {!costs && <Input label="Model" placeholder="compatible/llama3.2" {...register('model')} />}
        <div className="grid grid-cols-2 gap-3">
          <Input label="Input" inputMode="decimal" {...register('input')} />
          <Input label="Output" inputMode="decimal" {...register('output')} />
        </div>
        <FormFault />
        <div className="flex justify-between">
          <Button type="submit" tone="primary" disabled={save.isPending}>
            Save
          </Button>
          {costs?.isOwnPrice && (
            <Button
              tone="danger"
              disabled={clear.isPending}
              onClick={() => clear.mutate({ workspaceId, model: costs.model })}
            >
              Clear price
            </Button>
          )}
        </div>
      </Form>
    </Dialog>
  );
}
