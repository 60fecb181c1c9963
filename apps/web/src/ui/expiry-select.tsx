import { Select } from './fields';

const TERMS = [
  { days: 1, name: 'In a day' },
  { days: 7, name: 'In a week' },
  { days: 30, name: 'In 30 days' },
  { days: 365, name: 'In a year' },
  { days: '', name: 'Never' },
];

interface ExpirySelectProps {
  /** Null for never. */
  days: number | null;
  onChange: (days: number | null) => void;
}

export function ExpirySelect({ days, onChange }: ExpirySelectProps) {
  return (
    <Select
      label="Expires"
      value={days ?? ''}
      onChange={(event) => onChange(Number(event.target.value) || null)}
    >
      {TERMS.map((term) => (
        <option key={term.name} value={term.days}>
          {term.name}
        </option>
      ))}
    </Select>
  );
}
