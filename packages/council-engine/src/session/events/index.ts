import { z } from 'zod';
import { DECISION } from './decision';
import { FLOOR } from './floor';
import { FOLLOW_UP } from './follow-up';
import { PEOPLE } from './people';
import { RULE_EVENTS } from './rules';
import { SET_UP } from './set-up';
import { STAGES } from './stages';
import { TURNS } from './turns';

/** An event that has been decided on and has no place in the log yet. */
export const Draft = z.discriminatedUnion('type', [
  ...SET_UP,
  ...PEOPLE,
  ...FLOOR,
  ...STAGES,
  ...RULE_EVENTS,
  ...TURNS,
  ...DECISION,
  ...FOLLOW_UP,
]);
export type Draft = z.infer<typeof Draft>;

export type EventType = Draft['type'];
export type DraftOf<T extends EventType> = Extract<Draft, { type: T }>;

interface Stamp {
  seq: number;
  at: string;
  by?: string;
}
export type SessionEvent = Draft & Stamp;
export type EventOf<T extends EventType> = DraftOf<T> & Stamp;
