'use client';

import { plural, PROVIDER_NAMES } from '@council/engine/view';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useTRPC, type Outputs } from '@/api/trpc';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { FaultNotice } from '@/ui/fault-notice';
import { Notice } from '@/ui/notice';
import { Loaded } from '@/ui/query-states';
import { Card } from '@/ui/section';
import { useWorkspace } from '@/workspace/use-workspace';
import { ConnectionDialog, type ProviderSettings } from './connection-dialog';
import { TiersCard } from './tiers-card';

export function Models() {
  return (
    <>
      <ProvidersCard />
      <TiersCard />
    </>
  );
}

function ProvidersCard() {
  const { workspaceId } = useWorkspace();
  const settings = useQuery(useTRPC().models.settings.queryOptions({ workspaceId }));
  return (
    <Card
      title="Models"
      lead="Keys are stored encrypted and never shown again. With no provider, AI seats are offline."
    >
      <Loaded query={settings}>
        {({ providers, presets }) => (
          <ul className="-mb-2 divide-y border-t">
            {providers.map((one) => (
              <Row key={one.provider} settings={one} presets={presets} />
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}

function sourceOf({ provider, saved, inEnvironment }: ProviderSettings): string {
  if (saved)
    return [
      saved.baseUrl,
      saved.hasKey ? 'Key saved for this workspace' : 'No key',
      saved.defaultModel,
    ]
      .filter(Boolean)
      .join(' · ');
  if (inEnvironment) return 'From the server’s environment';
  return provider === 'compatible'
    ? 'Ollama, Groq, OpenRouter or any Chat Completions endpoint'
    : 'Not connected';
}

function Row({
  settings,
  presets,
}: {
  settings: ProviderSettings;
  presets: Outputs['models']['settings']['presets'];
}) {
  const { provider, saved, inEnvironment } = settings;
  const { workspaceId } = useWorkspace();
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const [editing, setEditing] = useState(false);

  const test = useMutation(trpc.models.test.mutationOptions());
  async function onChanged() {
    await queryClient.invalidateQueries(trpc.models.pathFilter());
    test.reset();
    setEditing(false);
  }

  const connected = saved !== undefined || inEnvironment;
  const name = PROVIDER_NAMES[provider];
  return (
    <li aria-label={name} className="space-y-2 py-3">
      <div className="flex items-center gap-2">
        <div className="min-w-0 flex-1">
          <p className="flex flex-wrap items-center gap-x-2 font-medium">
            {name} {connected && <Badge tone="good">Connected</Badge>}
          </p>
          <p className="mt-0.5 text-xs text-soft">{sourceOf(settings)}</p>
        </div>
        {connected && (
          <Button disabled={test.isPending} onClick={() => test.mutate({ workspaceId, provider })}>
            {test.isPending ? 'Testing…' : 'Test'}
          </Button>
        )}
        <Button onClick={() => setEditing(true)}>{connected ? 'Change' : 'Connect'}</Button>
      </div>
      <FaultNotice error={test.error} />
      {test.data && <TestResult {...test.data} />}
      {editing && (
        <ConnectionDialog
          settings={settings}
          presets={presets}
          onChanged={onChanged}
          onClose={() => setEditing(false)}
        />
      )}
    </li>
  );
}

function TestResult({
  model,
  tokens = 0,
  problem,
}: {
  model?: string;
  tokens?: number;
  problem?: string;
}) {
  if (problem) return <Notice tone="bad">The test failed: {problem}</Notice>;
  return (
    <Notice tone="good" aria-live="polite">
      {model} answered, using {plural(tokens, 'token')}.
    </Notice>
  );
}
