import { Choice, Confidence } from '@council/engine/view';
import { useMemo, useSyncExternalStore } from 'react';
import { z } from 'zod';
import { FramingValue } from '@/framing/framing-value';
import { useRoom } from './use-room';

const text = z.string();

/** What a person has typed and not sent. It stays in this browser, and outlives a reload. */
const DRAFTS = {
  framing: FramingValue,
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
  context: z.object({ text }),
  sheet: z.object({
    speech: text,
    position: text,
    newOption: text,
    confidence: text,
    recommendation: text,
    /** By field, then by row. A row's cells are by name, with what is typed apart from what is picked. */
    fields: z.record(
      text,
      z.record(text, z.object({ typed: z.record(text, text), picked: z.record(text, text) })),
    ),
  }),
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

/** Drafts for which the browser's store had no room. They last as long as the page. */
const unstored = new Map<string, string>();
const read = (key: string) => unstored.get(key) ?? localStorage.getItem(key);

function write(key: string, draft: object | undefined): void {
  unstored.delete(key);
  if (!draft) return localStorage.removeItem(key);
  const json = JSON.stringify(draft);
  try {
    localStorage.setItem(key, json);
  } catch {
    unstored.set(key, json);
  }
}

/** `slot` keeps apart several drafts of one kind. */
export function useStoredDraft<Name extends keyof Drafts>(name: Name, slot?: string) {
  const { state, person } = useRoom();
  const key = ['council', state.id, person.id, name, slot].filter(Boolean).join(':');
  const json = useSyncExternalStore(subscribe, () => read(key));
  const stored = useMemo(
    () => SCHEMAS[name].safeParse(JSON.parse(json ?? 'null')).data,
    [name, json],
  );

  function store(draft: Drafts[Name] | undefined): void {
    write(key, draft);
    // Browsers tell only the other tabs.
    dispatchEvent(new StorageEvent('storage'));
  }

  /** Lets go of the draft as it is now. One that has been edited since is kept. */
  function discard(): void {
    if (read(key) === json) store(undefined);
  }
  return { stored, store, discard };
}

export function useDraft<Name extends keyof Drafts>(
  name: Name,
  blank: Drafts[Name],
  slot?: string,
) {
  const { stored, store, discard } = useStoredDraft(name, slot);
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
