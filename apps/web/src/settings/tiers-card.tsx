import type { Tier, Tiers } from '@council/engine/view';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useTRPC, type Outputs } from '@/api/trpc';
import { ModelPicker } from '@/session/model-picker';
import { Button } from '@/ui/button';
import { Form, FormFault } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { Loaded } from '@/ui/query-states';
import { Card } from '@/ui/section';
import { useWorkspace } from '@/workspace/use-workspace';

type TierSetting = Outputs['models']['tiers'][number];

const DEFAULT = 'default';

const WORDS: Record<Tier, { name: string; use: string }> = {
  cheapest: { name: 'Cheapest', use: 'Runs the grounding checks' },
  standard: { name: 'Standard', use: 'Holds the seats' },
  strongest: { name: 'Strongest', use: 'Holds the seats of a deep Challenge' },
};

export function TiersCard() {
  const { workspaceId } = useWorkspace();
  const tiers = useQuery(useTRPC().models.tiers.queryOptions({ workspaceId }));
  return (
    <Card title="Tiers" lead="The models that a Challenge takes where its council names none.">
      <Loaded query={tiers}>
        {(settings) =>
          settings.some(({ chosen, fallback }) => chosen ?? fallback) ? (
            <TiersForm settings={settings} />
          ) : (
            <p className="border-t pt-3 text-soft">
              There is no model to choose yet. Connect a provider above.
            </p>
          )
        }
      </Loaded>
    </Card>
  );
}

function TiersForm({ settings }: { settings: readonly TierSetting[] }) {
  const { workspaceId } = useWorkspace();
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const [edits, setEdits] = useState<Tiers>({});
  const save = useMutation(
    trpc.models.setTiers.mutationOptions({
      async onSuccess() {
        await queryClient.invalidateQueries(trpc.models.pathFilter());
        setEdits({});
      },
    }),
  );

  const valueOf = ({ tier, chosen }: TierSetting) => edits[tier] ?? chosen ?? DEFAULT;
  const isEdited = Object.keys(edits).length > 0;
  function submit() {
    const chosen = settings.filter((setting) => valueOf(setting) !== DEFAULT);
    const tiers = Object.fromEntries(chosen.map((setting) => [setting.tier, valueOf(setting)]));
    save.mutate({ workspaceId, tiers });
  }

  return (
    <Form onSubmit={submit} error={save.error} className="space-y-3">
      <ul className="divide-y border-y">
        {settings.map((setting) => (
          <Row
            key={setting.tier}
            setting={setting}
            value={valueOf(setting)}
            onChange={(model) => setEdits({ ...edits, [setting.tier]: model })}
          />
        ))}
      </ul>
      <FormFault />
      <div className="flex items-center justify-between gap-3">
        <output className="text-xs text-soft">
          {save.isSuccess && !isEdited && 'Saved. Sessions opened from now on use these.'}
        </output>
        <Button type="submit" tone="primary" disabled={!isEdited || save.isPending}>
          Save tiers
        </Button>
      </div>
    </Form>
  );
}

interface RowProps {
  setting: TierSetting;
  value: string;
  onChange: (model: string) => void;
}

function Row({ setting: { tier, chosen, isPassedOver, fallback }, value, onChange }: RowProps) {
  const { workspaceId } = useWorkspace();
  const { name, use } = WORDS[tier];
  return (
    <li aria-label={name} className="grid gap-2 py-3 md:grid-cols-[1fr_21rem]">
      <div>
        <p className="font-medium">{name}</p>
        <p className="mt-0.5 text-xs text-soft">{use}</p>
      </div>
      <ModelPicker
        workspaceId={workspaceId}
        label={`${name} model`}
        hideLabel
        field={`tiers.${tier}`}
        otherwise={{ [DEFAULT]: `${fallback ?? 'None'} (default)` }}
        value={value}
        onChange={onChange}
      />
      {isPassedOver && value === chosen && (
        <Notice tone="warn" className="col-span-full">
          Its provider is no longer connected, so {fallback ?? 'no model'} stands in.
        </Notice>
      )}
    </li>
  );
}
