import type { Amendment } from '../session/amendment';

/** Points a session at the one that reconvenes it. Safe to repeat. */
export const reconvenedAs =
  (sessionId: string): Amendment =>
  ({ state }) =>
    state.successors.some((one) => one.sessionId === sessionId)
      ? []
      : [{ type: 'session.reconvened', data: { sessionId } }];
