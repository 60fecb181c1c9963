import type { SessionState } from '@council/engine/view';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { addressed } from '@/api/commands';
import { useTRPC } from '@/api/trpc';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Form, FormFault } from '@/ui/form';

/** Nothing, unless the conclusion is not signed and a member is looking. It needs no room. */
export function TakeUpButton({
  state: { id: sessionId, ending },
  className,
}: {
  state: SessionState;
  className?: string;
}) {
  const trpc = useTRPC();
  const router = useRouter();
  const [asking, setAsking] = useState(false);
  const unsigned = ending?.kind === 'not-signed';
  const access = useQuery(
    trpc.sessions.access.queryOptions({ sessionId }, { enabled: unsigned }),
  ).data;
  const takeUp = useMutation(
    trpc.sessions.command.mutationOptions({ onSuccess: () => router.push(`/s/${sessionId}`) }),
  );
  if (!unsigned || !access?.can.act || access.person.guest) return null;

  return (
    <>
      <Button className={className} onClick={() => setAsking(true)}>
        Take it up to sign
      </Button>
      {asking && (
        <Dialog
          title="Take up this conclusion?"
          description="The session reopens at the motion, with you as its moderator and decider. You word it, hold the vote and sign."
          onClose={() => setAsking(false)}
        >
          <Form
            onSubmit={() => takeUp.mutate(addressed(sessionId, { type: 'session.take-up' }))}
            error={takeUp.error}
            className="space-y-4"
          >
            <FormFault />
            <Button type="submit" tone="primary" disabled={takeUp.isPending || takeUp.isSuccess}>
              Take it up
            </Button>
          </Form>
        </Dialog>
      )}
    </>
  );
}
