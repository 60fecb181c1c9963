/** All that `import … from 'council'` gives. Each name here is a promise to programs that use it. */
export { CouncilBuilder } from './builder';
export { CouncilError, type Problem } from './error';
export { createMemoryStore, readSession } from './store';
export type * from './types/council';
export type * from './types/own';
export type * from './types/session';
