import { useQueries, useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { useTRPC } from '@/api/trpc';
import { Input, Select } from '@/ui/fields';

const ANOTHER = 'another';

interface ModelPickerProps {
  workspaceId: string;
  label: string;
  hideLabel?: boolean;
  hint?: string;
  field: string;
  /** A model's name, or a key of `otherwise`. */
  value: string;
  onChange: (value: string) => void;
  /** Choices that are not models, with their labels. */
  otherwise?: Record<string, string>;
}

/** One model from each provider, the workspace's tiers, and any other by name. */
export function ModelPicker({
  workspaceId,
  value,
  onChange,
  otherwise = {},
  field,
  ...labels
}: ModelPickerProps) {
  const trpc = useTRPC();
  const available = useQuery(
    trpc.models.available.queryOptions({ workspaceId }, { staleTime: 30_000 }),
  );
  // Until the list has come, the present choice stands for it.
  const {
    defaults = Object.hasOwn(otherwise, value) ? [] : [value],
    providers = [],
    tiers = {},
  } = available.data ?? {};
  const offered = [...new Set([...defaults, ...Object.values(tiers)])];
  const [asked, setAsked] = useState(false);
  const typing = asked || !(Object.hasOwn(otherwise, value) || offered.includes(value));

  // Providers are asked for their lists only once someone wants another model.
  const suggestions = useQueries({
    queries: providers.map((provider) =>
      trpc.models.list.queryOptions(
        { workspaceId, provider },
        {
          enabled: asked,
          staleTime: Infinity,
          select: (ids) => ids.map((id) => `${provider}/${id}`),
        },
      ),
    ),
    combine: (lists) => lists.flatMap(({ data }) => data ?? []),
  });
  const listId = useId();

  function choose(choice: string) {
    setAsked(choice === ANOTHER);
    onChange(choice === ANOTHER ? '' : choice);
  }

  return (
    <div className="min-w-0 space-y-2">
      <Select
        {...labels}
        value={typing ? ANOTHER : value}
        onChange={(event) => choose(event.target.value)}
      >
        {Object.entries(otherwise).map(([key, name]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
        {offered.map((model) => (
          <option key={model}>{model}</option>
        ))}
        {(providers.length > 0 || typing) && <option value={ANOTHER}>Another model…</option>}
      </Select>
      {typing && (
        <>
          <Input
            label="Model name"
            hideLabel
            field={field}
            list={listId}
            placeholder={`${providers[0] ?? 'provider'}/model-id`}
            value={value}
            onFocus={() => setAsked(true)}
            onChange={(event) => onChange(event.target.value)}
          />
          <datalist id={listId}>
            {suggestions.map((model) => (
              <option key={model}>{model}</option>
            ))}
          </datalist>
        </>
      )}
    </div>
  );
}
