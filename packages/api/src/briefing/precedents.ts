import { findSimilarDecisions } from '@council/db';
import {
  ANYONE,
  briefFromDecision,
  clip,
  DamagedLog,
  fold,
  hindsightOf,
  latestReview,
  statusOf,
  plainText,
} from '@council/engine';
import type { Services } from '../server/services';

const SHOWN = 3;
/** A dissent may be a whole speech. The record has the rest. */
const DISSENT_CHARACTERS = 400;

/** Signed decisions on a like question. The index finds them, and their words come from their logs. */
export async function precedentsFor(services: Services, workspaceId: string, question: string) {
  const ids = await findSimilarDecisions(services.prisma, { workspaceId, question, limit: SHOWN });
  const precedents = await Promise.all(ids.map((id) => readPrecedent(services, id)));
  return precedents.filter((precedent) => precedent !== undefined);
}

async function readPrecedent({ driver }: Services, id: string) {
  const view = await driver.view(id, ANYONE).catch((error: unknown) => {
    // A damaged log is not to be quoted, nor to hide the other decisions.
    if (!(error instanceof DamagedLog)) throw error;
  });
  if (!view) return undefined;

  const state = fold(id, view.events);
  const { question, vote, ending } = state;
  if (!vote || !ending) return undefined;
  const { objections } = hindsightOf(state);
  const open = objections.filter(({ happened }) => happened !== 'no');
  return {
    id,
    question,
    motion: vote.motion,
    signedAt: ending.at,
    status: statusOf(state),
    outcome: latestReview(state)?.outcome ?? null,
    isReconvened: state.successors.length > 0,
    /** An objection is open until a review finds that it did not come true. */
    dissent: open.map((one) => ({ ...one, words: clip(plainText(one.words), DISSENT_CHARACTERS) })),
    settled: objections.length - open.length,
    brief: briefFromDecision(state),
  };
}
