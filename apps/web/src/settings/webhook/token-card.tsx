import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useTRPC } from '@/api/trpc';
import { Button } from '@/ui/button';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { CopyField } from '@/ui/copy-field';
import { formatMoment } from '@/ui/dates';
import { FaultNotice } from '@/ui/fault-notice';
import { Form, FormFault } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { Card } from '@/ui/section';
import { ShownOnce } from '@/ui/shown-once';
import { useWorkspace } from '@/workspace/use-workspace';
import { CouncilSelect } from './council-select';
import { usualCouncil, type WebhookSettings } from './use-webhook';

interface TokenCardProps {
  settings: WebhookSettings;
  /** The token, if it was made on this page. */
  issued?: string;
  onIssued: (token: string) => void;
}

export function TokenCard({ settings, issued, onIssued }: TokenCardProps) {
  const { token, councils } = settings;
  const { workspaceId } = useWorkspace();
  const { webhook } = useTRPC();
  const queryClient = useQueryClient();
  const [chosen, setChosen] = useState<string>();
  const [confirming, setConfirming] = useState<'Replace' | 'Revoke'>();

  async function refresh() {
    await queryClient.invalidateQueries(webhook.settings.queryFilter());
    setConfirming(undefined);
  }
  const issue = useMutation(
    webhook.issueToken.mutationOptions({
      onSuccess(made) {
        onIssued(made.token);
        return refresh();
      },
    }),
  );
  const revoke = useMutation(webhook.revokeToken.mutationOptions({ onSuccess: refresh }));
  const setCouncil = useMutation(webhook.setCouncil.mutationOptions({ onSuccess: refresh }));

  const councilId = (!token && chosen) || usualCouncil(settings);
  const isDefaultLost = token && token.councilId !== councilId;
  const makeToken = () => issue.mutate({ workspaceId, councilId });
  const field = { label: 'Default council', councils, className: 'w-full sm:w-64' };

  return (
    <Card
      title="Incoming webhook"
      lead="Lets a mail rule or a script convene a council. Its session runs with no people, within your caps on cost, and waits unsigned in the library."
    >
      {token ? (
        <div className="space-y-4">
          <div className="flex items-center gap-2 border-y py-2.5">
            <div className="min-w-0 flex-1">
              <p className="font-medium">
                Token <code>…{token.tokenEnding}</code>
              </p>
              <p className="text-xs text-soft">Made {formatMoment(token.issuedAt)}</p>
            </div>
            <Button onClick={() => setConfirming('Replace')}>Replace</Button>
            <Button tone="quiet" onClick={() => setConfirming('Revoke')}>
              Revoke
            </Button>
          </div>
          {issued && (
            <ShownOnce lead="Copy the token now.">
              <CopyField label="Token" value={issued} />
            </ShownOnce>
          )}
          <CouncilSelect
            {...field}
            hint="For a call that names no council."
            value={token.councilId}
            onChange={(id) => setCouncil.mutate({ workspaceId, councilId: id })}
          />
          {isDefaultLost && (
            <Notice tone="warn">
              Until you choose another, a call that names no council is rejected.
            </Notice>
          )}
          <FaultNotice error={setCouncil.error} />
        </div>
      ) : (
        <Form onSubmit={makeToken} error={issue.error} className="space-y-3 border-t pt-4">
          <div className="flex flex-wrap items-end gap-2">
            <CouncilSelect {...field} value={councilId} onChange={setChosen} />
            <Button type="submit" tone="primary" disabled={issue.isPending}>
              Make a token
            </Button>
          </div>
          <FormFault />
        </Form>
      )}

      {confirming && (
        <ConfirmDialog
          title={`${confirming} the token?`}
          description="Whatever calls with it is rejected from now on. Its sessions are not changed."
          onClose={() => setConfirming(undefined)}
          action={`${confirming} the token`}
          request={confirming === 'Replace' ? issue : revoke}
          onConfirm={confirming === 'Replace' ? makeToken : () => revoke.mutate({ workspaceId })}
        />
      )}
    </Card>
  );
}
