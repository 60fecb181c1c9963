'use client';

import { clsx } from 'clsx';
import { useId, type ReactNode } from 'react';

interface ChoicesProps<Value extends string> {
  legend: string;
  value: Value | undefined;
  onChange: (value: Value) => void;
  choices: readonly { value: Value; label: ReactNode; hint?: ReactNode }[];
  className?: string;
}

function Radios<Value extends string>({
  legend,
  value,
  onChange,
  choices,
  className,
  look,
}: ChoicesProps<Value> & { look: string }) {
  const name = useId();
  return (
    <fieldset className={clsx('min-w-0', className)}>
      <legend className="sr-only">{legend}</legend>
      {choices.map((choice) => (
        <label
          key={choice.value}
          className={clsx('relative outline-accent has-focus-visible:outline-2', look)}
        >
          <input
            type="radio"
            name={name}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
          />
          <span className="block font-medium">{choice.label}</span>
          {choice.hint && <span className="mt-0.5 block text-xs text-soft">{choice.hint}</span>}
        </label>
      ))}
    </fieldset>
  );
}

/** Radio buttons drawn as cards. */
export function Choices<Value extends string>(props: ChoicesProps<Value>) {
  return (
    <Radios
      {...props}
      look="rounded-md border border-edge bg-surface px-3 py-2 outline-offset-1 hover:bg-wash has-checked:border-accent has-checked:bg-accent-wash has-checked:text-accent"
    />
  );
}

/** Radio buttons drawn as one strip, for switching a view. */
export function Switcher<Value extends string>({ className, ...props }: ChoicesProps<Value>) {
  return (
    <Radios
      {...props}
      className={clsx('flex rounded-md bg-wash p-0.5', className)}
      look="flex-1 rounded px-2.5 py-1.5 text-center text-xs whitespace-nowrap text-soft has-checked:bg-surface has-checked:text-ink has-checked:shadow-xs"
    />
  );
}
