import type { SessionState, StoredEvent } from '@council/engine';
import type { Prisma } from '../generated/client';
import { projectAnalytics } from './analytics';
import { projectCommitments } from './commitments';
import { projectDecisionTerms } from './decision-terms';
import { projectLibrary } from './library';
import { isCall } from './running';
import { projectStances } from './stances';

const TALK = /^(?:call|turn|remark|round|hand|stage)\./;
const movesStances = ({ type }: StoredEvent) =>
  type === 'rules.checked' || type === 'seat.removed' || type === 'part.redacted';

/** Most of a log: what only adds to the transcript, and changes none but the running projections. */
export const isTalk = (state: SessionState, events: readonly StoredEvent[]): boolean =>
  !state.conclusion && !state.ending && events.every(({ type }) => TALK.test(type));

/** Rewrites from a session's state whichever other projections its latest events can have changed. */
export async function project(
  tx: Prisma.TransactionClient,
  state: SessionState,
  events: readonly StoredEvent[],
): Promise<void> {
  if (isTalk(state, events)) return;
  await projectAnalytics(tx, state, events);
  if (events.some(movesStances)) await projectStances(tx, state);
  if (events.every(isCall)) return;
  await projectLibrary(tx, state, events);
  if (state.decision) {
    await projectCommitments(tx, state);
    await projectDecisionTerms(tx, state);
  }
}
