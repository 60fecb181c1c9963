import { Choice, Confidence } from '@council/engine/view';
import { useMemo, useSyncExternalStore } from 'react';
import { z } from 'zod';
import { useRoom } from './use-room';

const text = z.string();

/** What a person has typed and not sent. It stays in this browser, and outlives a reload. */
const DRAFTS = {
  opening: z.object({
    speech: text,
    position: text,
    newOption: text,
    confidence: Confidence.optional(),
    changeMyMind: text,
  }),
  speech: z.object({
    speech: text,
    position: text,
    newOption: text,
    confidence: Confidence.or(z.literal('')),
  }),
  question: z.object({ seatId: text, text }),
  conclusion: z.object({ speech: text, recommendation: text, option: text }),
  motion: z.object({ motion: text, option: text }),
  ballot: z.object({ choice: Choice.optional(), reason: text }),
  signing: z.object({
    expectedResult: text,
    confidencePercent: text,
    reviewDate: text,
    reason: text,
    actions: z.array(z.object({ key: text, text, ownerId: text, due: text })),
  }),
};

export type Drafts = { [Name in keyof typeof DRAFTS]: z.infer<(typeof DRAFTS)[Name]> };
const SCHEMAS: { [Name in keyof Drafts]: z.ZodType<Drafts[Name]> } = DRAFTS;

function subscribe(listener: () => void): () => void {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

export function useStoredDraft<Name extends keyof Drafts>(name: Name) {
  const { state, person } = useRoom();
  const key = `council:${state.id}:${person.id}:${name}`;
  const json = useSyncExternalStore(subscribe, () => localStorage.getItem(key));
  const stored = useMemo(
    () => SCHEMAS[name].safeParse(JSON.parse(json ?? 'null')).data,
    [name, json],
  );

  function store(draft: Drafts[Name] | undefined): void {
    if (draft) localStorage.setItem(key, JSON.stringify(draft));
    else localStorage.removeItem(key);
    // Browsers tell only the other tabs.
    dispatchEvent(new StorageEvent('storage'));
  }

  /** Lets go of the draft as it is now. One that has been edited since is kept. */
  function discard(): void {
    if (localStorage.getItem(key) === json) store(undefined);
  }
  return { stored, store, discard };
}

export function useDraft<Name extends keyof Drafts>(name: Name, blank: Drafts[Name]) {
  const { stored, store, discard } = useStoredDraft(name);
  const draft = stored ?? blank;
  const edit = (changes: Partial<Drafts[Name]>) => store({ ...draft, ...changes });
  return {
    draft,
    edited: stored !== undefined,
    edit,
    discard,
    /** Props that tie a text field to the draft. */
    bind: <Field extends keyof Drafts[Name] & string>(field: Field) => ({
      name: field,
      value: draft[field],
      onChange: ({ target }: { target: { value: string } }) =>
        store({ ...draft, [field]: target.value }),
    }),
  };
}
