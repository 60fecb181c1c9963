import type { SessionState, StoredEvent } from '@council/engine';
import type { Prisma } from '../generated/client';
import { summaryOf } from '../session-summary';
import { projectAnalytics } from './analytics';
import { projectCommitments } from './commitments';
import { projectDecisionTerms } from './decision-terms';
import { projectLibrary } from './library';
import { projectSpend } from './spend';
import { projectStances } from './stances';
import { projectStanding } from './standing';

const isCall = ({ type }: StoredEvent) => type === 'call.started' || type === 'call.ended';
const movesStances = ({ type }: StoredEvent) =>
  type === 'rules.checked' || type === 'seat.removed' || type === 'part.redacted';

/** Rewrites from a session's state whichever projections its latest events can have changed. */
export async function project(
  tx: Prisma.TransactionClient,
  state: SessionState,
  events: readonly StoredEvent[],
): Promise<void> {
  const summary = summaryOf(state);
  await tx.sessionSummary.upsert({ where: { id: state.id }, create: summary, update: summary });

  if (events.some(isCall)) await projectSpend(tx, state);
  await projectAnalytics(tx, state, events);
  if (events.some(movesStances)) await projectStances(tx, state);

  const act = events.findLast((event) => !isCall(event));
  if (!act) return;
  await projectStanding(tx, state, act.at);
  await projectLibrary(tx, state, events);
  if (state.decision) {
    await projectCommitments(tx, state);
    await projectDecisionTerms(tx, state);
  }
}
