import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useTRPC } from '@/api/trpc';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { formatDate, formatMoment } from '@/ui/dates';
import { useWorkspace } from '@/workspace/use-workspace';
import { SCOPES, type TokenSettings } from './scopes';

type Token = TokenSettings['tokens'][number];

export function TokenList({ tokens }: { tokens: Token[] }) {
  const [revoking, setRevoking] = useState<Token>();
  if (tokens.length === 0) return <p className="border-t pt-3 text-soft">There are no tokens.</p>;
  return (
    <>
      <ul aria-label="Tokens" className="-mb-2 divide-y border-t">
        {tokens.map((token) => (
          <li key={token.id} className="flex items-center gap-2 py-2.5">
            <Facts token={token} />
            <Button
              tone="quiet"
              aria-label={`Revoke ${token.name}`}
              onClick={() => setRevoking(token)}
            >
              Revoke
            </Button>
          </li>
        ))}
      </ul>
      {revoking && <RevokeDialog token={revoking} onClose={() => setRevoking(undefined)} />}
    </>
  );
}

function Facts({ token }: { token: Token }) {
  const { me } = useWorkspace();
  const { name, ending, scopes, owner, personId, lastUsedAt, expiresAt, isExpired } = token;
  return (
    <div className="min-w-0 flex-1 space-y-0.5">
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <bdi className="truncate font-medium">{name}</bdi>
        <span className="text-soft">…{ending}</span>
        <span className="flex flex-wrap gap-1">
          {isExpired && <Badge tone="warn">Expired</Badge>}
          {scopes.map(({ scope, works }) => (
            <Badge key={scope} tone={works ? 'neutral' : 'warn'}>
              {SCOPES[scope].name}
              {!works && ': beyond the role'}
            </Badge>
          ))}
        </span>
      </p>
      <p className="text-xs text-soft">
        {personId === me.id ? 'Yours' : <bdi>{owner}</bdi>} ·{' '}
        {lastUsedAt ? `last used ${formatMoment(lastUsedAt)}` : 'never used'} ·{' '}
        {expiresAt
          ? `${isExpired ? 'expired' : 'expires'} ${formatDate(expiresAt)}`
          : 'never expires'}
      </p>
    </div>
  );
}

function RevokeDialog({ token, onClose }: { token: Token; onClose: () => void }) {
  const { workspaceId } = useWorkspace();
  const { apiTokens } = useTRPC();
  const queryClient = useQueryClient();
  const onSuccess = () => queryClient.invalidateQueries(apiTokens.list.queryFilter()).then(onClose);
  const revoke = useMutation(apiTokens.revoke.mutationOptions({ onSuccess }));
  return (
    <ConfirmDialog
      title={`Revoke ${token.name}?`}
      description="Whatever uses it is refused from now on. The sessions that it convened go on."
      onClose={onClose}
      action="Revoke the token"
      request={revoke}
      onConfirm={() => revoke.mutate({ workspaceId, id: token.id })}
    />
  );
}
