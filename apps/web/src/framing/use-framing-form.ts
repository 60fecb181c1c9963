import { useEffect, useState } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { useWorkspace } from '@/workspace/use-workspace';
import type { FramingValues } from './framing-values';

/** Not the seats, which must start afresh from whichever models are connected by then. */
const Kept = z.object({
  question: z.string(),
  brief: z.string(),
  options: z.array(z.object({ label: z.string() })),
});

/** The form, with what is being decided kept through a reload of this tab. */
export function useFramingForm(initial: () => FramingValues) {
  const { me, workspaceId } = useWorkspace();
  const key = `council:${workspaceId}:${me.id}:framing`;
  const [defaultValues] = useState(() => ({
    ...initial(),
    ...Kept.safeParse(JSON.parse(sessionStorage.getItem(key) ?? 'null')).data,
  }));
  const form = useForm<FramingValues>({ defaultValues });

  const { subscribe } = form;
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ values }) => sessionStorage.setItem(key, JSON.stringify(Kept.parse(values))),
      }),
    [subscribe, key],
  );
  return { form, discard: () => sessionStorage.removeItem(key) };
}
