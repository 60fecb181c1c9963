import { describeValue, readValue, type FactField } from '@council/engine/view';
import { Input, Select } from '@/ui/fields';

interface FactInputProps {
  field: FactField;
  /** As it is typed. Blank is not stated. */
  value: string;
  onChange: (value: string) => void;
}

const EXAMPLES = { number: '12', percent: '15%', ratio: '0.95 or 95%', money: '£420k' };

/** One fact. Inside a `Form`, it shows the problem with `facts.ID`. */
export function FactInput({ field, value, onChange }: FactInputProps) {
  const { id, label, type, unit, hint, choices = [] } = field;
  const read = readValue(field, value);
  const understood = 'value' in read ? describeValue(field, read.value) : undefined;
  const control = {
    label,
    field: `facts.${id}`,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };

  if (type === 'boolean' || type === 'choice') {
    const options = type === 'boolean' ? ['yes', 'no'] : choices;
    return (
      <Select {...control} hint={hint} value={understood ?? value}>
        <option value="">Not stated</option>
        {value !== '' && understood === undefined && <option>{value}</option>}
        {options.map((option) => (
          <option key={option} value={option}>
            {option.charAt(0).toUpperCase() + option.slice(1)}
          </option>
        ))}
      </Select>
    );
  }
  return (
    <Input
      {...control}
      autoComplete="off"
      placeholder={`Such as ${unit ? `12 ${unit}` : EXAMPLES[type]}`}
      hint={understood && understood !== value.trim() ? `Read as ${understood}.` : hint}
      value={value}
    />
  );
}
