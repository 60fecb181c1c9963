import { SET_UPS } from '@council/engine/view';
import { findSource, type Councils } from '@/councils/use-councils';
import { Select } from '@/ui/fields';

interface SourceSelectProps {
  councils: Councils;
  value: string;
  onChange: (id: string) => void;
}

/** The team's councils, then each protocol's presets. */
export function SourceSelect({ councils, value, onChange }: SourceSelectProps) {
  const groups = [
    { label: 'Your team’s', sources: councils.saved },
    ...SET_UPS.map(({ id, name }) => ({
      label: name,
      sources: councils.presets.filter(({ council }) => council.protocol === id),
    })),
  ].filter(({ sources }) => sources.length > 0);

  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1.5 py-2">
      <span aria-hidden className="ml-6 w-16 shrink-0 font-medium whitespace-nowrap sm:w-20">
        Start from
      </span>
      <Select
        label="Start from"
        hideLabel
        className="max-sm:flex-1 sm:w-48"
        value={value}
        onChange={(event) => onChange(event.target.value)}
      >
        {groups.map(({ label, sources }) => (
          <optgroup key={label} label={label}>
            {sources.map(({ id, council }) => (
              <option key={id} value={id}>
                {council.name}
              </option>
            ))}
          </optgroup>
        ))}
      </Select>
      <p className="min-w-0 flex-1 pl-1 text-xs text-soft max-sm:hidden">
        {findSource(councils, value)?.description}
      </p>
    </div>
  );
}
