'use client';

import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useTRPC, type Outputs } from '@/api/trpc';
import { Button } from '@/ui/button';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { FaultNotice } from '@/ui/fault-notice';
import { Loaded } from '@/ui/query-states';
import { Card } from '@/ui/section';
import { useWorkspace } from '@/workspace/use-workspace';
import { Invitations } from './invitations';
import { Newcomers } from './newcomers';
import { ROLE_NAMES, RoleSelect } from './role-select';

type Member = Outputs['members']['list'][number];

export function People() {
  const { workspace, workspaceId } = useWorkspace();
  const members = useQuery(useTRPC().members.list.queryOptions({ workspaceId }));
  return (
    <>
      <Card
        title="People"
        lead="Members open sessions and take seats. Viewers read. Admins also manage people and models."
      >
        <Loaded query={members}>
          {(list) => (
            <ul className="-mb-2 divide-y border-t">
              {list.map((member) => (
                <Row key={member.id} member={member} />
              ))}
            </ul>
          )}
        </Loaded>
      </Card>
      {workspace.can.manage && <Invitations />}
      {workspace.can.manage && <Newcomers />}
    </>
  );
}

function Row({ member: { id: personId, name, email, role } }: { member: Member }) {
  const { me, workspace, workspaceId } = useWorkspace();
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const [removing, setRemoving] = useState(false);
  // The change may be to the asker's own role, on which the whole page depends.
  const onSuccess = () => queryClient.invalidateQueries();
  const setRole = useMutation(trpc.members.setRole.mutationOptions({ onSuccess }));
  const remove = useMutation(trpc.members.remove.mutationOptions({ onSuccess }));

  return (
    <li className="space-y-2 py-2.5">
      <div className="flex flex-wrap items-center gap-2">
        <div className="min-w-0 flex-1 max-sm:basis-full">
          <p className="truncate font-medium">
            {name} {personId === me.id && <span className="font-normal text-soft">(you)</span>}
          </p>
          <p className="truncate text-xs text-soft">{email}</p>
        </div>
        {workspace.can.manage ? (
          <>
            <RoleSelect
              label={`Role of ${name}`}
              hideLabel
              value={role}
              onChange={(to) => setRole.mutate({ workspaceId, personId, role: to })}
            />
            <Button tone="quiet" aria-label={`Remove ${name}`} onClick={() => setRemoving(true)}>
              Remove
            </Button>
          </>
        ) : (
          <span className="text-soft">{ROLE_NAMES[role]}</span>
        )}
      </div>
      <FaultNotice error={setRole.error} />
      {removing && (
        <ConfirmDialog
          title={`Remove ${name}?`}
          description="They lose access to every session here at once. What they said stays in the records."
          onClose={() => setRemoving(false)}
          action="Remove from workspace"
          request={remove}
          onConfirm={() => remove.mutate({ workspaceId, personId })}
        />
      )}
    </li>
  );
}
