/** Questions that can be asked of a session's state. None of them changes it. */
export * from './framing';
export * from './rules';
export * from './seats';
export * from './turns';
export * from './aliases';
export * from './stages';
