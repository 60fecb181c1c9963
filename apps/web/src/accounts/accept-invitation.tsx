'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { useParams } from 'next/navigation';
import { useForm } from 'react-hook-form';
import { useTRPC, useTRPCClient, type Outputs } from '@/api/trpc';
import { Button } from '@/ui/button';
import { Doorway } from '@/ui/doorway';
import { Input } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { LoadedPage } from '@/ui/query-states';
import { authenticate, enter } from './authenticate';
import { NewPassword } from './new-password';
import { PasswordForm } from './password-form';
import { SignOn, usePasswordTone } from './sign-on';
import { useMe } from './use-me';

type Invited = Outputs['invitations']['read'] & { token: string };

export function AcceptInvitation() {
  const { token } = useParams<{ token: string }>();
  const query = useQuery(useTRPC().invitations.read.queryOptions({ token }));
  return (
    <LoadedPage query={query}>
      {(invitation) => (
        <Doorway
          title={`Join ${invitation.workspaceName}`}
          lead={`${invitation.email} is invited as ${invitation.role === 'admin' ? 'an' : 'a'} ${invitation.role}.`}
        >
          <WaysIn {...invitation} token={token} />
        </Doorway>
      )}
    </LoadedPage>
  );
}

function WaysIn(invited: Invited) {
  const { token, email, hasAccount, signOn } = invited;
  const client = useTRPCClient();
  const me = useMe();
  const join = async () => `/w/${(await client.invitations.accept.mutate({ token })).workspaceId}`;
  if (me.data?.person?.email === email) return <Accept join={join} />;

  const byPassword = hasAccount ? (
    <PasswordForm email={email} next={join} />
  ) : (
    <NewAccount {...invited} />
  );
  if (!signOn) return byPassword;
  // Signing on takes up the invitation.
  return (
    <SignOn
      label={signOn.label}
      hints={{ login_hint: email }}
      next={() => `/w/${signOn.workspaceId}`}
    >
      {!signOn.isOnlyWay && byPassword}
    </SignOn>
  );
}

function NewAccount({ token, email }: Invited) {
  const { register, getValues } = useForm({ defaultValues: { name: '', password: '' } });
  const tone = usePasswordTone();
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
      <Button type="submit" tone={tone} className="w-full" disabled={accept.isPending}>
        Create account
      </Button>
    </Form>
  );
}

function Accept({ join }: { join: () => Promise<string> }) {
  const accept = useMutation({ mutationFn: join, onSuccess: enter });
  return (
    <Form onSubmit={accept.mutate} error={accept.error} className="space-y-4">
      <FormFault />
      <Button type="submit" tone="primary" className="w-full" disabled={accept.isPending}>
        Accept invitation
      </Button>
    </Form>
  );
}
