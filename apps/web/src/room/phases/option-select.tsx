import type { ComponentProps } from 'react';
import { Select } from '@/ui/fields';
import { useRoom } from '../use-room';

const NONE = 'none';

/** An option as the select holds it, and as a command takes it. */
export const asChoice = (optionId: string | undefined) => optionId ?? NONE;
export const asOption = (choice: string) => (choice === NONE ? null : choice);

/** One of the session's options, or none. It is left out when there are none to choose from. */
export function OptionSelect(props: ComponentProps<typeof Select>) {
  const { options } = useRoom().state;
  if (options.length === 0) return null;
  return (
    <Select {...props}>
      {props.value === '' && <option value="">Choose…</option>}
      {options.map(({ id, label }) => (
        <option key={id} value={id}>
          {label}
        </option>
      ))}
      <option value={NONE}>None of the options</option>
    </Select>
  );
}
