import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useTRPC } from '@/api/trpc';
import { Button } from '@/ui/button';
import { FaultNotice } from '@/ui/fault-notice';
import { LinkToShare } from '@/ui/link-to-share';
import { formatMoment } from '@/ui/dates';
import { Input } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { Loaded } from '@/ui/query-states';
import { Card } from '@/ui/section';
import { ShownOnce } from '@/ui/shown-once';
import { useWorkspace } from '@/workspace/use-workspace';
import { ROLE_NAMES, RoleSelect, type Role } from './role-select';

export function Invitations() {
  const { workspaceId } = useWorkspace();
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const [email, setEmail] = useState('');
  const [role, setRole] = useState<Role>('member');

  const open = useQuery(trpc.invitations.list.queryOptions({ workspaceId }));
  const onSuccess = () => queryClient.invalidateQueries(trpc.invitations.list.queryFilter());
  const invite = useMutation(trpc.invitations.create.mutationOptions({ onSuccess }));
  const revoke = useMutation(
    trpc.invitations.revoke.mutationOptions({ onSuccess, onMutate: () => invite.reset() }),
  );

  return (
    <Card
      title="Invitations"
      lead="Council sends no email: you get a link to pass on. For one session, a guest link is enough."
    >
      <Form
        onSubmit={() =>
          invite.mutate({ workspaceId, email, role }, { onSuccess: () => setEmail('') })
        }
        error={invite.error}
        className="space-y-3"
      >
        <div className="flex flex-wrap items-start gap-2">
          <Input
            label="Email"
            hideLabel
            name="email"
            type="email"
            placeholder="name@example.com"
            className="flex-1 basis-48"
            value={email}
            onChange={(event) => setEmail(event.target.value)}
          />
          <RoleSelect label="Role" hideLabel value={role} onChange={setRole} />
          <Button type="submit" tone="primary" disabled={invite.isPending}>
            Invite
          </Button>
        </div>
        <FormFault />
      </Form>

      {invite.data && (
        <ShownOnce
          lead={`Send this link to ${invite.data.email}. It works once, for ${invite.data.validDays} days.`}
          className="mt-4"
        >
          <LinkToShare label="Invitation link" link={invite.data.link} />
        </ShownOnce>
      )}
      <FaultNotice error={revoke.error} className="mt-4" />

      <Loaded query={open}>
        {(invitations) =>
          invitations.length === 0 ? (
            <p className="mt-4 text-soft">No invitation is waiting.</p>
          ) : (
            <ul className="mt-4 -mb-2 divide-y border-t">
              {invitations.map((invitation) => (
                <li key={invitation.id} className="flex items-center gap-2 py-2.5">
                  <div className="min-w-0 flex-1">
                    <p className="truncate font-medium">{invitation.email}</p>
                    <p className="text-xs text-soft">
                      {ROLE_NAMES[invitation.role]} · expires {formatMoment(invitation.expiresAt)}
                    </p>
                  </div>
                  <Button
                    tone="quiet"
                    aria-label={`Revoke the invitation of ${invitation.email}`}
                    onClick={() => revoke.mutate({ workspaceId, id: invitation.id })}
                  >
                    Revoke
                  </Button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
