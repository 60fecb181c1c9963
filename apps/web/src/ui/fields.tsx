'use client';

import { IconChevronDown } from '@tabler/icons-react';
import { clsx } from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { useProblem } from './form';

interface Labelled {
  label: string;
  hideLabel?: boolean;
  optional?: boolean;
  hint?: ReactNode;
  /** The field's name on the server, where that differs from `name`. */
  field?: string;
}

interface Wiring {
  id: string;
  className: string;
  'aria-invalid'?: true;
  'aria-describedby'?: string;
  onInput: () => void;
}

// 16px on a phone, below which Safari zooms the page on focus.
const CONTROL =
  'block w-full rounded-md border border-edge bg-surface px-2.5 text-base placeholder:text-soft/80 disabled:opacity-60 aria-invalid:border-bad aria-invalid:outline-bad sm:text-sm';

interface FieldProps extends Labelled {
  className?: string;
  children: (wiring: Wiring) => ReactNode;
}

function Field({ label, hideLabel, optional, hint, field, className, children }: FieldProps) {
  const id = useId();
  const { problem, onEdit } = useProblem(field);
  // Most of the server's messages go on from the field's name.
  const note = problem?.replace(/^(?=[a-z])/, `${label} `) ?? hint;
  const wiring: Wiring = {
    id,
    className: CONTROL,
    onInput: onEdit,
    'aria-invalid': problem ? true : undefined,
    'aria-describedby': note ? `${id}-note` : undefined,
  };
  return (
    <div className={clsx('min-w-0', className)}>
      <div className={hideLabel ? 'sr-only' : 'mb-1.5 flex gap-1.5'}>
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        {optional && <span className="text-soft">optional</span>}
      </div>
      {children(wiring)}
      {note && (
        <p
          id={`${id}-note`}
          role={problem ? 'alert' : undefined}
          className={clsx('mt-1.5 text-xs', problem ? 'text-bad' : 'text-soft')}
        >
          {note}
        </p>
      )}
    </div>
  );
}

/** Parts a control's props into those of its label and note, and its own. */
function split<Props extends Labelled & { name?: string; className?: string }>(props: Props) {
  const { label, hideLabel, optional, hint, field = props.name, className, ...control } = props;
  return [{ label, hideLabel, optional, hint, field, className }, control] as const;
}

export function Input(props: Labelled & ComponentProps<'input'>) {
  const [field, control] = split(props);
  return (
    <Field {...field}>
      {(wiring) => <input {...wiring} {...control} className={clsx(wiring.className, 'h-9')} />}
    </Field>
  );
}

/** Grows with its text, from `rows` lines up to a share of the screen. */
export function Textarea({ rows = 3, ...props }: Labelled & ComponentProps<'textarea'>) {
  const [field, control] = split(props);
  return (
    <Field {...field}>
      {(wiring) => (
        <textarea
          {...wiring}
          {...control}
          dir="auto"
          rows={rows}
          style={{ minHeight: `calc(${rows}lh + 1rem)` }}
          className={clsx(
            wiring.className,
            'field-sizing-content max-h-[35dvh] resize-none py-[7px]',
          )}
        />
      )}
    </Field>
  );
}

export function Select(props: Labelled & ComponentProps<'select'>) {
  const [field, control] = split(props);
  return (
    <Field {...field}>
      {(wiring) => (
        <div className="relative">
          <select
            {...wiring}
            {...control}
            className={clsx(wiring.className, 'h-9 appearance-none truncate pr-8')}
          />
          <IconChevronDown
            className="pointer-events-none absolute top-2.5 right-2.5 text-soft"
            aria-hidden
          />
        </div>
      )}
    </Field>
  );
}

export function Checkbox({
  label,
  hint,
  ...control
}: Pick<Labelled, 'label' | 'hint'> & ComponentProps<'input'>) {
  return (
    <label className="flex items-start gap-2.5">
      <input type="checkbox" className="mt-0.5 size-4 shrink-0" {...control} />
      <span>
        {label}
        {hint && <span className="mt-0.5 block text-xs text-soft">{hint}</span>}
      </span>
    </label>
  );
}
