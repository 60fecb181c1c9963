import { IconWebhook } from '@tabler/icons-react';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useTRPC } from '@/api/trpc';
import { Button, ButtonLink } from '@/ui/button';
import { Switcher } from '@/ui/choices';
import { Dialog } from '@/ui/dialog';
import { Textarea } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { Loaded } from '@/ui/query-states';
import { useWorkspace } from '@/workspace/use-workspace';
import { CouncilSelect } from './council-select';
import { useWebhook, type WebhookSettings } from './use-webhook';

const FORMS = [
  { value: 'text', label: 'Plain text' },
  { value: 'json', label: 'JSON' },
] as const;

export function TryWebhook() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button small onClick={() => setOpen(true)}>
        <IconWebhook /> Try the webhook
      </Button>
      {isOpen && <TryDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function TryDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog
      title="Send a sample to the webhook"
      description="It takes the same path as a call from a mail rule: it is entered in the audit ledger, and opens a real session."
      onClose={onClose}
    >
      <Loaded query={useWebhook()}>{(settings) => <MessageForm {...settings} />}</Loaded>
    </Dialog>
  );
}

function MessageForm({ sample, councils }: WebhookSettings) {
  const { workspaceId } = useWorkspace();
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const [councilId, setCouncilId] = useState(sample.councilId);
  const [form, setForm] = useState<'text' | 'json'>('text');
  const [bodies, setBodies] = useState({ text: sample.text, json: sample.json });
  const body = bodies[form];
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
        councils={councils}
        value={councilId}
        onChange={setCouncilId}
      />
      <Switcher legend="Form" choices={FORMS} value={form} onChange={setForm} />
      <Textarea
        label="Message"
        hint={
          form === 'text' &&
          'The first line is the question. A line that names a field states a fact.'
        }
        rows={6}
        value={body}
        onChange={(event) => setBodies({ ...bodies, [form]: event.target.value })}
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
