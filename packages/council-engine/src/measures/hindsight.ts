import { signsOverBlockers } from '../decision/rules';
import { hindsightOf, latestReview } from '../follow-up/reviews';
import type { SessionState } from '../session/state';

/** What a signature went against, if anything. An override outranks a block. */
export function signingOf(state: SessionState) {
  const { decision, vote } = state;
  if (!decision || !vote) return undefined;
  if (decision.override) return 'override';
  const blocked = vote.ballots.some(
    ({ seatId, choice }) => choice === 'block' && vote.electorate.includes(seatId),
  );
  if (blocked || signsOverBlockers(state).length > 0) return 'blocker';
  return vote.electorate.length > 0 ? 'carried' : 'advice';
}

/** The decider's confidence in the expected result, once a review has said whether it came about. */
export function forecastOf(state: SessionState) {
  const found = latestReview(state)?.asExpected;
  if (!state.decision || !found || found === 'unclear') return undefined;
  return { percent: state.decision.confidencePercent, happened: found };
}

/** Whether each objection came true, by side, once the decision has been reviewed. */
export const judgedObjections = (state: SessionState) =>
  hindsightOf(state).objections.flatMap(({ side, happened }) =>
    happened ? { side, happened } : [],
  );
