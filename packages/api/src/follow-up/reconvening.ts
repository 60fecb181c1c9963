import { ANYONE, briefFromDecision, fold, Refusal, type SessionState } from '@council/engine';
import type { Services } from '../server/services';

/** The decision to reconvene. Another workspace's is refused in the same words as one that is gone. */
export async function requireReconvenable(
  { prisma, driver }: Services,
  workspaceId: string,
  id: string,
): Promise<SessionState> {
  if ((await prisma.sessionSummary.count({ where: { id, stream: { workspaceId } } })) === 0) {
    throw new Refusal(
      'not-found',
      'The decision to reconvene is not in this workspace, or has been deleted.',
    );
  }
  const state = fold(id, (await driver.view(id, ANYONE)).events);
  if (!state.decision)
    throw new Refusal('wrong-phase', 'That session has no signed decision to reconvene.');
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
