'use client';

import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTRPC, type Outputs } from '@/api/trpc';
import { Button } from '@/ui/button';
import { CopyField } from '@/ui/copy-field';
import { Loaded } from '@/ui/query-states';
import { Card } from '@/ui/section';
import { ShownOnce } from '@/ui/shown-once';
import { useWorkspace } from '@/workspace/use-workspace';
import { ConnectCard } from './connect-card';
import { NewTokenDialog } from './new-token-dialog';
import { TokenList } from './token-list';

export function Tokens() {
  const { workspaceId, workspace } = useWorkspace();
  const settings = useQuery(useTRPC().apiTokens.list.queryOptions({ workspaceId }));
  const [isMaking, setIsMaking] = useState(false);
  // The server keeps only its hash, so the token lasts as long as this page does.
  const [made, setMade] = useState<Outputs['apiTokens']['create']>();

  return (
    <Loaded query={settings}>
      {({ tokens, grantable, urls }) => {
        const shown = tokens.some(({ id }) => id === made?.id) ? made?.token : undefined;
        return (
          <>
            <Card
              title="API tokens"
              lead={`A token lets a script or a coding assistant act as you here, but never sign.${workspace.can.manage ? ' As an admin, you see everyone’s.' : ''}`}
              aside={
                <Button tone="primary" className="shrink-0" onClick={() => setIsMaking(true)}>
                  New token
                </Button>
              }
            >
              {shown && (
                <ShownOnce lead="Copy the token now." className="mb-4">
                  <CopyField label="Token" value={shown} />
                </ShownOnce>
              )}
              <TokenList tokens={tokens} />
            </Card>
            <ConnectCard urls={urls} token={shown} />
            {isMaking && (
              <NewTokenDialog
                grantable={grantable}
                onMade={setMade}
                onClose={() => setIsMaking(false)}
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
