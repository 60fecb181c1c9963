import { useSearchParams } from 'next/navigation';
import { useEffect, useEffectEvent, useState } from 'react';
import { useForm } from 'react-hook-form';
import { findSource, type Councils } from '@/councils/use-councils';
import { useWorkspace } from '@/workspace/use-workspace';
import { useDraft } from './draft';
import { blankValues, isUnchanged, withSource, type FormValues } from './form-values';

/** The form, from its draft and from the council named by `?council=`, and kept through a reload. */
export function useFramingForm(councils: Councils) {
  const { me } = useWorkspace();
  const draft = useDraft();
  const named = findSource(councils, useSearchParams().get('council'));
  const sourceOf = (id?: string) => findSource(councils, id) ?? councils.first;

  const [defaultValues] = useState(() => {
    const kept = draft.read();
    const source = sourceOf(kept.sourceId);
    const values = { ...blankValues(source, me.id), ...kept, sourceId: source.id };
    return named ? withSource(values, source, named) : values;
  });
  const form = useForm<FormValues>({ defaultValues });

  // An untouched council is not kept, so that it takes up any model connected before the reload.
  const keep = useEffectEvent(({ council, ...values }: FormValues) =>
    draft.keep(isUnchanged(council, sourceOf(values.sourceId)) ? values : { ...values, council }),
  );
  const { subscribe, getValues } = form;
  useEffect(() => {
    keep(getValues());
    // Left in the address, it would undo on a reload whatever had been changed since.
    if (location.search) history.replaceState(null, '', location.pathname);
    return subscribe({ formState: { values: true }, callback: ({ values }) => keep(values) });
  }, [subscribe, getValues]);

  function choose(id: string): void {
    const values = getValues();
    form.reset(withSource(values, sourceOf(values.sourceId), sourceOf(id)));
  }
  return { form, choose, discard: draft.discard };
}
