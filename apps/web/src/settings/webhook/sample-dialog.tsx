import { IconWebhook } from '@tabler/icons-react';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useTRPC } from '@/api/trpc';
import { Button, ButtonLink } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Textarea } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { Loaded } from '@/ui/query-states';
import { useWorkspace } from '@/workspace/use-workspace';
import { CouncilSelect } from './council-select';
import { useWebhook, usualCouncil, type WebhookSettings } from './use-webhook';

const SAMPLE = `Do we renew with our packaging supplier?

They ask for a 15% price increase from next quarter, on a contract worth £420k a year. Two of their last ten deliveries were late, and moving to another supplier would take three months.`;

export function SampleButton({ small }: { small?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button small={small} tone={small ? 'plain' : 'quiet'} onClick={() => setOpen(true)}>
        <IconWebhook /> <span className="max-sm:sr-only">Try the webhook</span>
      </Button>
      {isOpen && <SampleDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function SampleDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog
      title="Send a sample to the webhook"
      description="It takes the same path as a call from a mail rule: it is entered in the audit ledger, and opens a real session."
      onClose={onClose}
    >
      <Loaded query={useWebhook()}>{(settings) => <SampleForm {...settings} />}</Loaded>
    </Dialog>
  );
}

function SampleForm(settings: WebhookSettings) {
  const { workspaceId } = useWorkspace();
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const [chosen, setChosen] = useState<string>();
  const [body, setBody] = useState(SAMPLE);
  const councilId = chosen ?? usualCouncil(settings);
  const send = useMutation(
    trpc.webhook.sendSample.mutationOptions({
      onSuccess: () => queryClient.invalidateQueries(trpc.sessions.list.pathFilter()),
    }),
  );
  const { data, variables: sent } = send;
  const reply = sent?.body === body && sent.councilId === councilId ? data : undefined;

  return (
    <Form
      onSubmit={() => send.mutate({ workspaceId, councilId, body })}
      error={send.error}
      className="space-y-4"
    >
      <CouncilSelect
        label="Council"
        councils={settings.councils}
        value={councilId}
        onChange={setChosen}
      />
      <Textarea
        label="Message"
        hint="Plain text, whose first line is the question, or JSON."
        rows={6}
        value={body}
        onChange={(event) => setBody(event.target.value)}
      />
      <FormFault />
      <div aria-live="polite" className="space-y-4">
        {reply ? (
          <>
            <Notice tone={reply.repeated ? 'neutral' : 'good'}>
              {reply.repeated
                ? 'This message was sent before, so it counts as a retry and has the same session.'
                : 'Accepted. The council is sitting.'}
            </Notice>
            <ButtonLink tone="primary" href={`/s/${reply.sessionId}`}>
              Open the session
            </ButtonLink>
          </>
        ) : (
          <Button type="submit" tone="primary" disabled={send.isPending}>
            Send
          </Button>
        )}
      </div>
    </Form>
  );
}
