/** What a session's log folds into. `session.ts` has the whole, and the others its parts. */
export * from './blank';
export type * from './decision';
export type * from './floor';
export type * from './follow-up';
export type * from './people';
export * from './phase';
export type * from './session';
