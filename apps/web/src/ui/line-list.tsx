import { IconPlus, IconX } from '@tabler/icons-react';
import { useState } from 'react';
import { Button } from './button';
import { Input } from './fields';
import { isFilled } from './lines';

interface LineListProps {
  legend: string;
  hideLegend?: boolean;
  note?: string;
  /** What one line is, as in "Option". */
  noun: string;
  /** The list's name on the server. */
  field: string;
  limit: number;
  value: readonly string[];
  onChange: (value: string[]) => void;
}

export function LineList(props: LineListProps) {
  const { legend, hideLegend, note, noun, field, limit, value, onChange } = props;
  const [added, setAdded] = useState<number>();
  const one = noun.toLowerCase();
  const isFull = value.length >= limit;
  // Blank rows are not sent, so the server counts differently.
  const sent = value.flatMap((line, index) => (isFilled(line) ? index : []));

  function add() {
    setAdded(value.length);
    onChange([...value, '']);
  }

  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className={hideLegend ? 'sr-only' : 'mb-1.5 font-medium'}>
        {legend} {note && <span className="ml-0.5 font-normal text-soft">{note}</span>}
      </legend>
      {value.map((line, index) => (
        <div key={index} className="flex gap-1">
          <Input
            label={`${noun} ${index + 1}`}
            hideLabel
            placeholder={`${noun} ${index + 1}`}
            field={`${field}.${sent.indexOf(index)}`}
            className="flex-1"
            dir="auto"
            // oxlint-disable-next-line jsx-a11y/no-autofocus -- only the row that was just asked for
            autoFocus={index === added}
            value={line}
            onChange={(event) => onChange(value.with(index, event.target.value))}
          />
          <Button
            tone="quiet"
            aria-label={`Remove ${one} ${index + 1}`}
            onClick={() => onChange(value.toSpliced(index, 1))}
          >
            <IconX />
          </Button>
        </div>
      ))}
      <div className="flex items-center gap-3">
        <Button small disabled={isFull} onClick={add}>
          <IconPlus /> Add {one}
        </Button>
        {isFull && <span className="text-xs text-soft">The limit is {limit}.</span>}
      </div>
    </fieldset>
  );
}
