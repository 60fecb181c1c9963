import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useTRPC, type Outputs } from '@/api/trpc';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { ExpirySelect } from '@/ui/expiry-select';
import { Checkbox, Input } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { useWorkspace } from '@/workspace/use-workspace';
import { SCOPES, type Scope } from './scopes';

interface NewTokenDialogProps {
  grantable: Scope[];
  onMade: (made: Outputs['apiTokens']['create']) => void;
  onClose: () => void;
}

export function NewTokenDialog({ grantable, onMade, onClose }: NewTokenDialogProps) {
  const { workspaceId } = useWorkspace();
  const { apiTokens } = useTRPC();
  const queryClient = useQueryClient();
  const [name, setName] = useState('');
  const [validDays, setValidDays] = useState<number | null>(30);
  const [scopes, setScopes] = useState<Scope[]>(['read']);

  const create = useMutation(
    apiTokens.create.mutationOptions({
      async onSuccess(made) {
        onMade(made);
        await queryClient.invalidateQueries(apiTokens.list.queryFilter());
        onClose();
      },
    }),
  );
  const toggle = (scope: Scope) =>
    setScopes(scopes.includes(scope) ? scopes.filter((one) => one !== scope) : [...scopes, scope]);

  return (
    <Dialog title="New token" description="It can never do more than you can." onClose={onClose}>
      <Form
        onSubmit={() => create.mutate({ workspaceId, name, scopes, validDays })}
        error={create.error}
        className="space-y-4"
      >
        <div className="grid grid-cols-[minmax(0,1fr)_8.5rem] gap-2">
          <Input
            label="Name"
            name="name"
            placeholder="My coding assistant"
            autoComplete="off"
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <ExpirySelect days={validDays} onChange={setValidDays} />
        </div>
        <fieldset className="space-y-2.5">
          <legend className="font-medium">Scopes</legend>
          {grantable.map((scope) => (
            <Checkbox
              key={scope}
              label={SCOPES[scope].name}
              hint={SCOPES[scope].hint}
              checked={scopes.includes(scope)}
              onChange={() => toggle(scope)}
            />
          ))}
        </fieldset>
        <FormFault />
        <Button type="submit" tone="primary" disabled={create.isPending || scopes.length === 0}>
          Make the token
        </Button>
      </Form>
    </Dialog>
  );
}
