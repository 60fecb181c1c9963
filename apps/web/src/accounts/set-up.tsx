'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { useParams } from 'next/navigation';
import { useForm } from 'react-hook-form';
import { useTRPC } from '@/api/trpc';
import { Button } from '@/ui/button';
import { Doorway } from '@/ui/doorway';
import { Input } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { LoadedPage } from '@/ui/query-states';
import { authenticate, enter } from './authenticate';
import { NewPassword } from './new-password';

export function SetUp() {
  const { token } = useParams<{ token: string }>();
  const trpc = useTRPC();
  const link = useQuery(trpc.accounts.checkSetupLink.queryOptions({ token }));
  const { register, getValues } = useForm({
    defaultValues: { name: '', email: '', password: '', workspaceName: '' },
  });
  const setUp = useMutation(
    trpc.accounts.setUp.mutationOptions({
      async onSuccess({ workspaceId }, { email, password }) {
        await authenticate('password', { email, password });
        enter(`/w/${workspaceId}`);
      },
    }),
  );

  return (
    <LoadedPage query={link}>
      {() => (
        <Doorway
          title="Create the first admin"
          lead="You can invite your team and connect models afterwards."
        >
          <Form
            onSubmit={() => setUp.mutate({ token, ...getValues() })}
            error={setUp.error}
            className="space-y-4"
          >
            <Input label="Your name" autoComplete="name" {...register('name')} />
            <Input label="Email" type="email" autoComplete="username" {...register('email')} />
            <NewPassword {...register('password')} />
            <Input
              label="Workspace name"
              hint="Your team or company."
              {...register('workspaceName')}
            />
            <FormFault />
            <Button type="submit" tone="primary" className="w-full" disabled={setUp.isPending}>
              Create workspace
            </Button>
          </Form>
        </Doorway>
      )}
    </LoadedPage>
  );
}
