import { useSearchParams } from 'next/navigation';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useForm } from 'react-hook-form';
import { findSource, firstPreset, type Councils } from '@/councils/use-councils';
import { useWorkspace } from '@/workspace/use-workspace';
import { useDraft } from './draft';
import { fromDraft, toDraft, withProtocol, withSource, type FormValues } from './form-values';
import { withDecision, type Reconvening } from './reconvening/use-reconvening';

/** The form, from its draft and from the council or decision that the address names, and kept through a reload. */
export function useFramingForm(councils: Councils, { earlier }: Reconvening) {
  const { me } = useWorkspace();
  const draft = useDraft();
  const query = useSearchParams();
  const sourceOf = (id?: string) => findSource(councils, id) ?? councils.first;

  const [start] = useState(() => {
    const kept = draft.read();
    const named = findSource(councils, query.get('council'));
    const before = named
      ? fromDraft({ ...kept, council: undefined }, named, me.id)
      : fromDraft(kept, sourceOf(kept.sourceId), me.id);
    return { before, values: earlier ? withDecision(before, councils, earlier) : before };
  });
  const form = useForm<FormValues>({ defaultValues: start.values });

  const keep = useEffectEvent((values: FormValues) =>
    draft.keep(toDraft(values, sourceOf(values.sourceId))),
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

  // So that a look at another protocol loses no charter.
  const left = useRef(new Map<string, Pick<FormValues, 'sourceId' | 'council'>>());
  function chooseProtocol(protocol: string): void {
    const values = getValues();
    const { sourceId, council } = values;
    left.current.set(council.protocol, { sourceId, council: structuredClone(council) });
    const last = left.current.get(protocol);
    const to = last ? sourceOf(last.sourceId) : firstPreset(councils, protocol);
    form.reset(withProtocol(values, sourceOf(sourceId), to, last?.council));
  }
  const { question, brief } = start.before.framing;
  const displaced = earlier && (question || brief) ? start.before : undefined;
  return { form, choose, chooseProtocol, displaced, discard: draft.discard };
}
