import { Select } from '@/ui/fields';

interface PickOneProps {
  label: string;
  choices: readonly { id: string; label: string }[];
  value: string;
  onChange: (id: string) => void;
}

/** A choice with no default, so that nothing is done to whoever happens to be first. */
export function PickOne({ label, choices, value, onChange }: PickOneProps) {
  return (
    <Select label={label} value={value} onChange={(event) => onChange(event.target.value)}>
      <option value="">Choose…</option>
      {choices.map(({ id, label }) => (
        <option key={id} value={id}>
          {label}
        </option>
      ))}
    </Select>
  );
}
