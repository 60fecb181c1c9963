'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useParams } from 'next/navigation';
import { useState } from 'react';
import { addressed } from '@/api/commands';
import { useTRPC, useTRPCClient, type Outputs } from '@/api/trpc';
import { Button } from '@/ui/button';
import { Doorway } from '@/ui/doorway';
import { Input } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { LoadedPage, Redirect } from '@/ui/query-states';
import { authenticate, enter } from './authenticate';
import { useMe, type Me } from './use-me';

export function JoinSession() {
  const { token } = useParams<{ token: string }>();
  const link = useQuery(useTRPC().guests.read.queryOptions({ token }));
  const me = useMe();
  return (
    <LoadedPage query={link}>
      {(session) =>
        session.admitted ? (
          <Redirect to={`/s/${session.sessionId}`} />
        ) : (
          <LoadedPage query={me}>
            {({ person }) => <JoinForm token={token} session={session} me={person} />}
          </LoadedPage>
        )
      }
    </LoadedPage>
  );
}

interface JoinFormProps {
  token: string;
  session: Outputs['guests']['read'];
  me: Me | null;
}

function JoinForm({
  token,
  session: { sessionId, question, moderator, started },
  me,
}: JoinFormProps) {
  const client = useTRPCClient();
  const [name, setName] = useState('');
  const join = useMutation({
    mutationFn: async (seated: boolean) => {
      await (me ? client.guests.join.mutate({ token }) : authenticate('guest', { token, name }));
      // They are in by now. Should the seat be refused, the room shows them as an observer.
      if (seated)
        await client.sessions.command
          .mutate(addressed(sessionId, { type: 'seat.take' }))
          .catch(() => {});
      enter(`/s/${sessionId}`);
    },
  });

  const lead = started
    ? 'This session has started, so its seats are set. You can follow it as an observer.'
    : `${moderator ?? 'The moderator'} invites you to this session. With a seat, you speak and vote.`;
  return (
    <Doorway title={question} lead={lead}>
      <Form onSubmit={() => join.mutate(!started)} error={join.error} className="space-y-4">
        {me ? (
          <p>
            You will join as <strong className="font-medium">{me.name}</strong>.
          </p>
        ) : (
          <Input
            label="Your name"
            autoComplete="name"
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        )}
        <FormFault />
        <div className="flex gap-2 *:flex-1">
          <Button type="submit" tone="primary" disabled={join.isPending}>
            {started ? 'Observe' : 'Take a seat'}
          </Button>
          {!started && (
            <Button disabled={join.isPending} onClick={() => join.mutate(false)}>
              Observe
            </Button>
          )}
        </div>
        {!me && (
          <p className="text-xs text-soft">
            Have an account?{' '}
            <Link
              href={`/sign-in?next=/join/${token}`}
              className="text-accent underline underline-offset-2"
            >
              Sign in
            </Link>
          </p>
        )}
      </Form>
    </Doorway>
  );
}
