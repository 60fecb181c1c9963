'use client';

import { clsx } from 'clsx';
import {
  createContext,
  use,
  useEffect,
  useRef,
  useState,
  type ComponentProps,
  type KeyboardEvent,
} from 'react';
import { faultOf } from '@/api/faults';
import { FaultNotice } from './fault-notice';

/** The server's last refusal, and whether the form has been edited since. */
const Refused = createContext<{ error: unknown; stale: boolean }>({ error: null, stale: false });

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSubmit?: () => unknown;
  /** The server's last refusal. Fields show the problems that name them, and `FormFault` the rest. */
  error?: unknown;
  /** For a step that cannot be taken back, which Enter in a field must not take by accident. */
  final?: boolean;
}

function holdEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}

/** The server is the one judge of input, so the browser's own checks are off. */
export function Form({ onSubmit, error, final, className, ...props }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  const [editedAfter, setEditedAfter] = useState<unknown>();
  useEffect(() => {
    if (error) form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [error]);

  return (
    <Refused value={{ error, stale: editedAfter === error }}>
      <form
        ref={form}
        noValidate
        // Should it be sent before its script has loaded, no password lands in the address bar.
        method="post"
        className={clsx('group/form', className)}
        onChange={() => setEditedAfter(error)}
        onKeyDownCapture={final ? holdEnter : undefined}
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          onSubmit?.();
        }}
        {...props}
      />
    </Refused>
  );
}

export function FormFault() {
  const { error, stale } = use(Refused);
  return !stale && <FaultNotice error={error} className="group-has-aria-invalid/form:hidden" />;
}

/** What the server said of a field, until it is edited. `seats.0.name` matches `seats[0].name`. */
export function useProblem(name: string | undefined) {
  const { error } = use(Refused);
  const [editedAfter, setEditedAfter] = useState<unknown>();
  const dotted = (field: string) => `.${field.replace(/\[(\d+)\]/g, '.$1')}`;
  const problems = error && name && error !== editedAfter ? faultOf(error).problems : [];
  return {
    problem: problems.find(({ field }) => dotted(field).endsWith(`.${name}`))?.message,
    onEdit: () => setEditedAfter(error),
  };
}
