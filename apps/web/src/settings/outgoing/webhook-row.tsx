import { FORMAT_NAMES, TOPIC_NAMES } from '@council/api/outgoing';
import { IconBraces, IconBrandSlack, IconDots } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTRPC } from '@/api/trpc';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { FaultNotice } from '@/ui/fault-notice';
import { Menu, MenuItem } from '@/ui/menu';
import { useWorkspace } from '@/workspace/use-workspace';
import { useRefresh, type OutgoingWebhook } from './use-outgoing';

const ICONS = { json: IconBraces, slack: IconBrandSlack };

interface WebhookRowProps {
  webhook: OutgoingWebhook;
  onChange: () => void;
}

export function WebhookRow({ webhook, onChange }: WebhookRowProps) {
  const { id, name, origin, format, topics, paused } = webhook;
  const which = { workspaceId: useWorkspace().workspaceId, id };
  const { outgoing } = useTRPC();
  const refresh = useRefresh();
  const [isRemoving, setIsRemoving] = useState(false);
  const [error, setError] = useState<unknown>();

  function onSettled(_result: unknown, refusal: unknown) {
    setError(refusal);
    onChange();
    return refresh();
  }
  const test = useMutation(outgoing.sendTest.mutationOptions({ onSettled }));
  const pause = useMutation(outgoing.setPaused.mutationOptions({ onSettled }));
  const remove = useMutation(outgoing.remove.mutationOptions({ onSettled }));
  const togglePause = () => pause.mutate({ ...which, paused: !paused });
  const Icon = ICONS[format];

  return (
    <li className="space-y-2 py-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <div className="flex min-w-0 grow basis-60 gap-2.5">
          <Icon aria-hidden className="mt-0.5 text-soft" />
          <div className="min-w-0">
            <p className="flex items-center gap-2 font-medium">
              <bdi className="truncate">{name}</bdi>
              {paused && <Badge tone="warn">Paused</Badge>}
            </p>
            <p className="truncate text-xs/5 text-soft">
              {FORMAT_NAMES[format]} · {origin ?? 'Its URL cannot be read'}
            </p>
            <p className="text-xs/5 text-soft">
              {topics.map((topic) => TOPIC_NAMES[topic]).join(', ')}
            </p>
          </div>
        </div>
        <div className="flex gap-1.5 max-sm:ml-6.5">
          <Button small onClick={paused ? togglePause : () => test.mutate(which)}>
            {paused ? 'Resume' : 'Send a test'}
          </Button>
          <Menu
            align="end"
            trigger={
              <Button small tone="quiet" aria-label={`More for ${name}`}>
                <IconDots />
              </Button>
            }
          >
            {!paused && <MenuItem onSelect={togglePause}>Pause</MenuItem>}
            <MenuItem onSelect={() => setIsRemoving(true)}>Remove</MenuItem>
          </Menu>
        </div>
      </div>
      {!isRemoving && <FaultNotice error={error} />}

      {isRemoving && (
        <ConfirmDialog
          title={`Remove ${name}?`}
          description="Its deliveries leave the log, and those that still wait are never sent."
          onClose={() => setIsRemoving(false)}
          action="Remove the webhook"
          request={remove}
          onConfirm={() => remove.mutate(which)}
        />
      )}
    </li>
  );
}
