'use client';

import { clsx } from 'clsx';
import { createContext, use, useEffect, useRef, type ComponentProps } from 'react';
import { faultOf } from '@/api/faults';
import { Notice } from './notice';

const FormError = createContext<unknown>(null);

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSubmit?: () => unknown;
  /** The server's last refusal. Fields show the problems that name them, and `FormFault` the rest. */
  error?: unknown;
}

/** The server is the one judge of input, so the browser's own checks are off. */
export function Form({ onSubmit, error, className, ...props }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (error) form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [error]);

  return (
    <FormError value={error}>
      <form
        ref={form}
        noValidate
        // Should it be sent before its script has loaded, no password lands in the address bar.
        method="post"
        className={clsx('group/form', className)}
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          onSubmit?.();
        }}
        {...props}
      />
    </FormError>
  );
}

export function FormFault() {
  const error = use(FormError);
  if (!error) return null;
  return (
    <Notice tone="bad" className="group-has-aria-invalid/form:hidden">
      {faultOf(error).message}
    </Notice>
  );
}

/** What the server said of a field. `seats.0.name` matches the end of `council.seats[0].name`. */
export function useProblem(name: string | undefined): string | undefined {
  const error = use(FormError);
  if (!error || !name) return undefined;
  const dotted = (field: string) => `.${field.replace(/\[(\d+)\]/g, '.$1')}`;
  return faultOf(error).problems.find(({ field }) => dotted(field).endsWith(`.${name}`))?.message;
}
