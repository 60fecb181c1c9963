import { IconCheck, IconPencil, IconPlus, IconSelector } from '@tabler/icons-react';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { useTRPC, useTRPCClient } from '@/api/trpc';
import { OpenSampleItem } from '@/sample/open-sample';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Input } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { Logo } from '@/ui/logo';
import { Menu, MenuGroup, MenuItem, MenuNote } from '@/ui/menu';
import { useWorkspace } from './use-workspace';

type Naming = 'create' | 'rename';

export function WorkspaceMenu() {
  const { me, workspace } = useWorkspace();
  const router = useRouter();
  const [naming, setNaming] = useState<Naming>();
  return (
    <>
      <Menu
        trigger={
          <Button tone="quiet" aria-label={`Workspace: ${workspace.name}`}>
            <Logo />
            <span className="max-w-20 truncate font-semibold text-ink sm:max-w-56">
              {workspace.name}
            </span>
            <IconSelector />
          </Button>
        }
      >
        <MenuGroup>
          <MenuNote>Workspaces</MenuNote>
          {me.workspaces.map(({ id, name }) => (
            <MenuItem key={id} onSelect={() => router.push(`/w/${id}`)}>
              <IconCheck className={id === workspace.id ? '' : 'invisible'} /> {name}
            </MenuItem>
          ))}
        </MenuGroup>
        {(workspace.can.manage || me.canCreateWorkspace) && (
          <MenuGroup>
            {workspace.can.manage && (
              <MenuItem onSelect={() => setNaming('rename')}>
                <IconPencil /> Rename this workspace
              </MenuItem>
            )}
            {me.canCreateWorkspace && (
              <MenuItem onSelect={() => setNaming('create')}>
                <IconPlus /> New workspace
              </MenuItem>
            )}
            {!me.workspaces.some(({ sample }) => sample) && <OpenSampleItem />}
          </MenuGroup>
        )}
      </Menu>
      {naming && <NameDialog naming={naming} onClose={() => setNaming(undefined)} />}
    </>
  );
}

function NameDialog({ naming, onClose }: { naming: Naming; onClose: () => void }) {
  const { workspace, workspaceId } = useWorkspace();
  const { workspaces } = useTRPCClient();
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const router = useRouter();
  const creating = naming === 'create';
  const [name, setName] = useState(creating ? '' : workspace.name);

  const save = useMutation({
    mutationFn: () =>
      creating
        ? workspaces.create.mutate({ name })
        : workspaces.rename.mutate({ workspaceId, name }),
    async onSuccess({ id }) {
      await queryClient.invalidateQueries(trpc.accounts.me.queryFilter());
      if (creating) router.push(`/w/${id}`);
      onClose();
    },
  });

  return (
    <Dialog title={creating ? 'New workspace' : 'Rename this workspace'} onClose={onClose}>
      <Form onSubmit={save.mutate} error={save.error} className="space-y-4">
        <Input
          label="Name"
          name="name"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <FormFault />
        <Button type="submit" tone="primary" disabled={save.isPending}>
          {creating ? 'Create' : 'Save'}
        </Button>
      </Form>
    </Dialog>
  );
}
