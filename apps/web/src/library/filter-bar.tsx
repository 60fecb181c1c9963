import { protocolName } from '@council/engine/view';
import { IconChevronDown, IconX } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { useTRPC } from '@/api/trpc';
import { Button } from '@/ui/button';
import { useWorkspace } from '@/workspace/use-workspace';
import { FILTER_NAMES, OUTCOMES, STATUSES, useFilter, type Filter } from './filter';
import { useTyped } from './use-typed';

const DISSENT = 'dissent';

type Option = readonly [value: string, label: string];

const pill = (isSet: boolean) =>
  clsx(
    'relative inline-flex h-8 max-w-full items-center gap-1 rounded-md border px-2 text-xs font-medium outline-accent has-[select:focus-visible]:outline-2',
    isSet ? 'border-accent bg-accent-wash text-accent' : 'bg-surface text-soft hover:text-ink',
  );

const alphabetical = (options: Option[] = []) =>
  options.toSorted(([, a], [, b]) => a.localeCompare(b));

interface FilterBarProps {
  markLabel?: string | null;
  /** The charts take no mark. */
  isCharted?: boolean;
}

/** Every part of the URL's filter but the search. */
export function FilterBar({ markLabel, isCharted }: FilterBarProps) {
  const { workspaceId } = useWorkspace();
  const { filter, isFiltered, change, clear } = useFilter();
  const { data } = useQuery(useTRPC().sessions.filterChoices.queryOptions({ workspaceId }));
  const mark = markLabel ?? filter.mark;
  return (
    <fieldset aria-label="Filters" className="flex min-w-0 flex-wrap items-center gap-1.5">
      <Choice name="status" options={Object.entries(STATUSES)} />
      <Choice
        name="outcome"
        options={Object.entries(OUTCOMES).map(([id, { name }]) => [id, name])}
      />
      <Choice name="council" options={alphabetical(data?.councils.map((one) => [one, one]))} />
      <Choice
        name="protocol"
        options={alphabetical(data?.protocols.map((id) => [id, protocolName(id) ?? id]))}
      />
      <Choice
        name="person"
        options={alphabetical(data?.people.map(({ id, name }) => [id, name]))}
      />
      <Choice name="tag" options={alphabetical(data?.tags.map((one) => [one, one]))} />
      <Toggle name="review" value="due" label="Review due" />
      {!isCharted && <Toggle name="mark" value={DISSENT} label="With dissent" />}
      <span className="flex gap-1.5">
        <Day name="from" />
        <Day name="to" />
      </span>
      {filter.mark && filter.mark !== DISSENT && (
        <button
          type="button"
          aria-label={`Remove the filter: ${mark}`}
          className={pill(true)}
          onClick={() => change({ mark: '' })}
        >
          <span className="truncate">{mark}</span>
          <IconX className="size-3.5" aria-hidden />
        </button>
      )}
      {isFiltered && (
        <Button tone="quiet" small onClick={clear}>
          Clear all
        </Button>
      )}
    </fieldset>
  );
}

/** The browser's own select lies unseen over the label, so that the label can be as short as it likes. */
function Choice({ name, options }: { name: keyof Filter; options: Option[] }) {
  const { filter, change } = useFilter();
  const value = filter[name] ?? '';
  const isListed = value === '' || options.some(([one]) => one === value);
  const offered: Option[] = isListed ? options : [[value, value], ...options];
  if (offered.length === 0) return null;
  const chosen = offered.find(([one]) => one === value)?.[1];
  return (
    <span className={pill(value !== '')}>
      <span aria-hidden className="max-w-56 truncate">
        {FILTER_NAMES[name]}
        {chosen && `: ${chosen}`}
      </span>
      <IconChevronDown className="size-3.5" aria-hidden />
      <select
        aria-label={FILTER_NAMES[name]}
        value={value}
        onChange={({ target }) => change({ [name]: target.value })}
        className="absolute inset-0 size-full cursor-pointer bg-surface text-base text-ink opacity-0 sm:text-sm"
      >
        <option value="">Any</option>
        {offered.map(([one, label]) => (
          <option key={one} value={one}>
            {label}
          </option>
        ))}
      </select>
    </span>
  );
}

function Toggle({ name, value, label }: { name: keyof Filter; value: string; label: string }) {
  const { filter, change } = useFilter();
  const isOn = filter[name] === value;
  return (
    <button
      type="button"
      aria-pressed={isOn}
      className={pill(isOn)}
      onClick={() => change({ [name]: isOn ? '' : value })}
    >
      {label}
    </button>
  );
}

function Day({ name }: { name: 'from' | 'to' }) {
  const { filter, change } = useFilter();
  const day = filter[name] ?? '';
  const [typed, setTyped] = useTyped(day);
  return (
    <label className={pill(day !== '')}>
      {FILTER_NAMES[name]}
      <input
        type="date"
        max="9999-12-31"
        value={typed}
        onChange={({ target: { value } }) => {
          setTyped(value);
          // A year passes through 0002 and 0020 as it is typed.
          if (!value.startsWith('0')) change({ [name]: value });
        }}
        className="font-normal"
      />
    </label>
  );
}
