'use client';

import { useState } from 'react';
import { Loaded } from '@/ui/query-states';
import { CallCard } from './call-card';
import { TokenCard } from './token-card';
import { useWebhook } from './use-webhook';

export function Webhook() {
  // The server keeps only its hash, so the token lasts as long as this page does.
  const [issued, setIssued] = useState<string>();
  return (
    <Loaded query={useWebhook()}>
      {(settings) => {
        const { token } = settings;
        const shown = token && issued?.endsWith(token.tokenEnding) ? issued : undefined;
        return (
          <>
            <TokenCard settings={settings} issued={shown} onIssued={setIssued} />
            <CallCard url={settings.url} token={shown} />
          </>
        );
      }}
    </Loaded>
  );
}
