import { REMOVED } from '@council/engine/view';
import { IconLoader2 } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useTRPC } from '@/api/trpc';
import { Button, ButtonLink } from '@/ui/button';
import { Doorway } from '@/ui/doorway';
import { Form, FormFault } from '@/ui/form';
import { LoadedPage, LoadingPage } from '@/ui/query-states';

const POLL_MS = 1_500;
/** For someone who was put out, and might yet be let back in. */
const SLOW_POLL_MS = 5_000;

const KEPT_OUT = {
  'turned-away': {
    title: 'You were not admitted',
    lead: 'The moderator did not admit you to this session.',
  },
  removed: { title: 'You are no longer in this session', lead: REMOVED },
};

/** Stands in for the room while someone is kept out of it. They have no socket, so it polls. */
export function Door({ sessionId, onAdmitted }: { sessionId: string; onAdmitted: () => unknown }) {
  const door = useQuery(
    useTRPC().guests.door.queryOptions(
      { sessionId },
      {
        gcTime: 0,
        refetchInterval: ({ state }) =>
          state.data?.standing === 'waiting' ? POLL_MS : SLOW_POLL_MS,
        refetchIntervalInBackground: true,
      },
    ),
  );
  const admitted = door.data?.standing === 'admitted';
  useEffect(() => {
    if (admitted) onAdmitted();
  }, [admitted, onAdmitted]);

  return (
    <LoadedPage query={door}>
      {(data) => {
        const { standing } = data;
        if (standing === 'admitted') return <LoadingPage />;
        if (standing !== 'waiting') {
          return (
            <Doorway {...KEPT_OUT[standing]}>
              <div className="flex gap-2">
                {data.mayAskAgain && <AskAgain sessionId={sessionId} onAsked={door.refetch} />}
                <ButtonLink tone="quiet" href="/">
                  Go to the start
                </ButtonLink>
              </div>
            </Doorway>
          );
        }
        const { question, moderator } = data;
        return (
          <Doorway title={question} lead="Keep this page open. It takes you in by itself.">
            <output className="flex items-center gap-2 rounded-md bg-accent-wash px-3 py-2.5 font-medium text-accent">
              <IconLoader2 className="motion-safe:animate-spin" aria-hidden />
              Waiting for {moderator ?? 'the moderator'} to let you in
            </output>
          </Doorway>
        );
      }}
    </LoadedPage>
  );
}

function AskAgain({ sessionId, onAsked }: { sessionId: string; onAsked: () => unknown }) {
  const ask = useMutation(useTRPC().guests.askAgain.mutationOptions({ onSuccess: onAsked }));
  return (
    <Form onSubmit={() => ask.mutate({ sessionId })} error={ask.error} className="space-y-2">
      <Button type="submit" disabled={ask.isPending}>
        Ask again
      </Button>
      <FormFault />
    </Form>
  );
}
