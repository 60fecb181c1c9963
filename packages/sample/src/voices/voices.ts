import type { Choice, ModelRequest } from '@council/engine';

type Answer = Record<string, unknown>;

/** What the seats of one session say. A voice is a person's id or a model's name. */
export interface Voices {
  /** By the name of the form that is put to them. */
  answers: Record<string, (voice: string, schema: ModelRequest['schema']) => Answer>;
  ballot: (voice: string) => { choice: Choice; reason: string };
}

/** The options' ids, in the order in which `councilFor` lists them. */
export const OPTION = { for: 'A', against: 'B' } as const;
export type Side = keyof typeof OPTION;

export const AGREE = { choice: 'agree', reason: 'The motion says what I argued for.' } as const;
