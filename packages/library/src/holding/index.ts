/** What the library and the command line share. It is no part of the public surface. */
export * from './faults';
export * from './hold-session';
export type { Asking } from './people';
export * from './providers';
export * from './render';
