import type { Delivery } from '@council/db';
import {
  ANYONE,
  personName,
  readRecord,
  recordOf,
  seatName,
  type SessionState,
} from '@council/engine';
import type { Services } from '../server/services';
import { DeliveryTopic } from './terms';

type Sources = Pick<Services, 'log' | 'signer' | 'site'>;

/** Built at each attempt from the verified log as the whole room may see it, so a redaction holds. */
export async function payloadOf(sources: Sources, workspaceId: string, delivery: Delivery) {
  const { sessionId, reviewDate } = delivery;
  const type = DeliveryTopic.parse(delivery.topic);
  const timestamp = delivery.at.toISOString();
  if (type === 'test' || sessionId === null) {
    return { type: 'test', timestamp, data: { workspaceId } } as const;
  }

  const { state } = await readRecord(sources, sessionId, ANYONE);
  const data = { workspaceId, session: sessionOf(state, sources) };
  if (type === 'session.opened') return { type, timestamp, data };

  const decided = { ...data, decision: decisionOf(state, sources) };
  if (type === 'decision.signed') return { type, timestamp, data: decided };
  return { type, timestamp, data: { ...decided, due: reviewDate } };
}
export type Payload = Awaited<ReturnType<typeof payloadOf>>;

function sessionOf(state: SessionState, { site }: Sources) {
  const { id, question, councilName, protocol, moderatorId } = state;
  return {
    id,
    url: site.link(`/s/${id}`),
    question,
    council: councilName ?? null,
    protocol,
    moderator: moderatorId ? personName(state, moderatorId) : null,
  };
}

function decisionOf(state: SessionState, { site }: Sources) {
  const { id, decision, ending, vote, rule } = state;
  if (!decision || !ending || !vote?.result) throw new Error('The session has no decision.');
  const { status, dissent, emptyChairs } = recordOf(state);
  return {
    url: site.link(`/s/${id}/record`),
    motion: vote.motion,
    statement: status.statement,
    signedBy: personName(state, ending.by),
    signedAt: ending.at,
    override: decision.override,
    reason: ending.reason ?? null,
    expectedResult: decision.expectedResult,
    confidencePercent: decision.confidencePercent,
    reviewDate: decision.reviewDate,
    vote: { rule, ...vote.result },
    dissent: dissent.map(({ name, byPerson, stance, words }) => ({
      name,
      byPerson,
      stance,
      words,
    })),
    emptyChairs: emptyChairs.map(({ seatId, cause }) => ({ name: seatName(state, seatId), cause })),
    actions: state.actions.map(({ text, ownerId, due, status }) => ({
      text,
      owner: personName(state, ownerId),
      due,
      status,
    })),
  };
}
export type DecisionPayload = ReturnType<typeof decisionOf>;
