import { ANYONE, briefFromDecision, fold, Refusal, type SessionState } from '@council/engine';
import type { Services } from '../server/services';

/** The decision to reconvene. Another workspace's is refused in the same words as one that is gone. */
export async function requireReconvenable(
  { prisma, driver }: Services,
  workspaceId: string,
  id: string,
): Promise<SessionState> {
  const refusal = (message: string) => Refusal.badInput({ field: 'supersedes', message });
  if ((await prisma.sessionSummary.count({ where: { id, stream: { workspaceId } } })) === 0) {
    throw refusal('is not a session of this workspace, or has been deleted');
  }
  const state = fold(id, (await driver.view(id, ANYONE)).events);
  if (!state.decision) throw refusal('has no signed decision to reconvene');
  return state;
}

/** What the framing page starts from. */
export function reconveningOf(state: SessionState) {
  const { id, question, options, criteria, councilName, protocol } = state;
  return {
    id,
    question,
    brief: briefFromDecision(state),
    options: options.map(({ label }) => label),
    criteria: [...criteria],
    councilName,
    protocol,
  };
}
