import { FORMAT_NAMES, Topic, TOPIC_NAMES, type Format } from '@council/api/outgoing';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTRPC } from '@/api/trpc';
import { Button } from '@/ui/button';
import { Choices } from '@/ui/choices';
import { CopyField } from '@/ui/copy-field';
import { Dialog } from '@/ui/dialog';
import { Checkbox, Input } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { useWorkspace } from '@/workspace/use-workspace';
import { useRefresh } from './use-outgoing';

const FORMATS = [
  { value: 'slack', label: FORMAT_NAMES.slack, hint: 'A message in a channel' },
  { value: 'json', label: FORMAT_NAMES.json, hint: 'For a program of your own' },
] as const;

const URL_FIELDS: Record<Format, { placeholder: string; hint: string }> = {
  slack: {
    placeholder: 'https://hooks.slack.com/services/…',
    hint: 'From Incoming Webhooks, in the settings of your Slack app.',
  },
  json: { placeholder: 'https://example.com/council', hint: 'Only its host is shown again.' },
};

const TOPIC_HINTS: Record<Topic, string> = {
  'session.opened': 'The question, and who moderates.',
  'decision.signed': 'The question, the motion, the tally and the dissent.',
  'review.due': 'The decision again, on its review date.',
};

export function AddDialog({ onClose }: { onClose: () => void }) {
  const { workspaceId } = useWorkspace();
  const refresh = useRefresh();
  const [format, setFormat] = useState<Format>('slack');
  const { register, getValues } = useForm({
    defaultValues: { name: '', url: '', topics: Topic.options },
  });
  const add = useMutation(
    useTRPC().outgoing.add.mutationOptions({
      async onSuccess(_added, asked) {
        await refresh();
        // Slack checks no signature, so there is nothing to copy.
        if (asked.format === 'slack') onClose();
      },
    }),
  );

  if (add.data) {
    return (
      <Dialog
        key="secret"
        title="Copy the signing secret"
        description="Your receiver checks each delivery with it, using any Standard Webhooks library. It is not shown again."
        onClose={onClose}
      >
        <CopyField label="Signing secret" value={add.data.secret} />
        <Button tone="primary" className="mt-4" onClick={onClose}>
          Done
        </Button>
      </Dialog>
    );
  }

  return (
    <Dialog title="Add an outgoing webhook" onClose={onClose}>
      <Form
        onSubmit={() => add.mutate({ workspaceId, format, ...getValues() })}
        error={add.error}
        className="space-y-4"
        autoComplete="off"
      >
        <Choices
          legend="Format"
          className="grid grid-cols-2 gap-2"
          choices={FORMATS}
          value={format}
          onChange={setFormat}
        />
        <Input label="Name" {...register('name')} />
        <Input label="URL" type="url" {...URL_FIELDS[format]} {...register('url')} />
        <fieldset className="space-y-2">
          <legend className="mb-1.5 font-medium">Topics</legend>
          {Topic.options.map((topic) => (
            <Checkbox
              key={topic}
              label={TOPIC_NAMES[topic]}
              hint={TOPIC_HINTS[topic]}
              value={topic}
              {...register('topics')}
            />
          ))}
        </fieldset>
        <FormFault />
        <Button type="submit" tone="primary" disabled={add.isPending}>
          Add the webhook
        </Button>
      </Form>
    </Dialog>
  );
}
