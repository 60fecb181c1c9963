import {
  callMarksOf,
  callsByModel,
  Chart,
  placingsOf,
  type SessionState,
  type StoredEvent,
} from '@council/engine';
import type { Prisma } from '../generated/client';

const CALLS = 'calls';

/** A call that the ending cut short reports what it used afterwards. */
const CHANGES_AN_ENDED_SESSION = [
  'decision.signed',
  'session.ended',
  'outcome.reviewed',
  'call.ended',
  'part.redacted',
];

/**
 * Each bar of a chart is a mark, so a bar and the library's list of its sessions cannot disagree.
 * Nothing is written while a session is under way, so a turn costs no more for it.
 */
export async function projectAnalytics(
  tx: Prisma.TransactionClient,
  state: SessionState,
  events: readonly StoredEvent[],
): Promise<void> {
  const changing = state.ending ? CHANGES_AN_ENDED_SESSION : ['session.taken-up'];
  if (!events.some(({ type }) => changing.includes(type))) return;

  const sessionId = state.id;
  await tx.sessionMark.deleteMany({
    where: { sessionId, source: { in: [...Chart.options, CALLS] } },
  });
  await tx.sessionCalls.deleteMany({ where: { sessionId } });
  if (!state.ending) return;

  const marks = [
    ...placingsOf(state).map(({ chart, ...placing }) => ({ source: chart, ...placing })),
    ...callMarksOf(state).map((mark) => ({ source: CALLS, ...mark })),
  ];
  await tx.sessionMark.createMany({ data: marks.map((mark) => ({ sessionId, ...mark })) });
  await tx.sessionCalls.createMany({
    data: callsByModel(state).map((calls) => ({ sessionId, ...calls })),
  });
}
