import type { ComponentProps } from 'react';
import { Select } from '@/ui/fields';
import type { WebhookSettings } from './use-webhook';

type CouncilSelectProps = Omit<ComponentProps<typeof Select>, 'onChange'> & {
  councils: WebhookSettings['councils'];
  value: string;
  onChange: (id: string) => void;
};

export function CouncilSelect({ councils, onChange, ...props }: CouncilSelectProps) {
  const groups = [
    { label: 'Your team’s', choices: councils.filter(({ isPreset }) => !isPreset) },
    { label: 'Presets', choices: councils.filter(({ isPreset }) => isPreset) },
  ].filter(({ choices }) => choices.length > 0);

  return (
    <Select {...props} onChange={(event) => onChange(event.target.value)}>
      {!councils.some(({ id }) => id === props.value) && (
        <option disabled value={props.value}>
          A deleted council
        </option>
      )}
      {groups.map(({ label, choices }) => (
        <optgroup key={label} label={label}>
          {choices.map(({ id, name, needsPeople }) => (
            <option key={id} value={id} disabled={Boolean(needsPeople)}>
              {needsPeople ? `${name} (needs people)` : name}
            </option>
          ))}
        </optgroup>
      ))}
    </Select>
  );
}
