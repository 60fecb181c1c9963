'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { useParams } from 'next/navigation';
import { useForm } from 'react-hook-form';
import { useTRPC, useTRPCClient } from '@/api/trpc';
import { Button } from '@/ui/button';
import { Doorway } from '@/ui/doorway';
import { Input } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { LoadedPage } from '@/ui/query-states';
import { authenticate, enter } from './authenticate';
import { NewPassword } from './new-password';
import { PasswordForm } from './password-form';
import { useMe } from './use-me';

interface Invited {
  token: string;
  email: string;
}

export function AcceptInvitation() {
  const { token } = useParams<{ token: string }>();
  const invitation = useQuery(useTRPC().invitations.read.queryOptions({ token }));
  return (
    <LoadedPage query={invitation}>
      {({ email, role, workspaceName, hasAccount }) => (
        <Doorway
          title={`Join ${workspaceName}`}
          lead={`${email} is invited as ${role === 'admin' ? 'an' : 'a'} ${role}.`}
        >
          {hasAccount ? (
            <WithAccount token={token} email={email} />
          ) : (
            <NewAccount token={token} email={email} />
          )}
        </Doorway>
      )}
    </LoadedPage>
  );
}

function NewAccount({ token, email }: Invited) {
  const { register, getValues } = useForm({ defaultValues: { name: '', password: '' } });
  const accept = useMutation(
    useTRPC().invitations.accept.mutationOptions({
      async onSuccess({ workspaceId }) {
        await authenticate('password', { email, password: getValues('password') });
        enter(`/w/${workspaceId}`);
      },
    }),
  );
  return (
    <Form
      onSubmit={() => accept.mutate({ token, account: getValues() })}
      error={accept.error}
      className="space-y-4"
    >
      <Input label="Your name" autoComplete="name" {...register('name')} />
      <NewPassword {...register('password')} />
      <FormFault />
      <Button type="submit" tone="primary" className="w-full" disabled={accept.isPending}>
        Create account
      </Button>
    </Form>
  );
}

function WithAccount({ token, email }: Invited) {
  const client = useTRPCClient();
  const me = useMe();
  const join = async () => `/w/${(await client.invitations.accept.mutate({ token })).workspaceId}`;
  const accept = useMutation({ mutationFn: join, onSuccess: enter });

  if (me.data?.person?.email !== email) return <PasswordForm email={email} next={join} />;
  return (
    <Form onSubmit={accept.mutate} error={accept.error} className="space-y-4">
      <FormFault />
      <Button type="submit" tone="primary" className="w-full" disabled={accept.isPending}>
        Accept invitation
      </Button>
    </Form>
  );
}
