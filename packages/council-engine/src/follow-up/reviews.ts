import type { OutcomeReview, SessionState } from '../session/state';
import type { Happened } from '../session/terms';
import { conditionsOf, objectionsOf, type Foresight } from './foresight';

export const latestReview = ({ reviews }: SessionState): OutcomeReview | undefined =>
  reviews.at(-1);

/** The date on which the decision is next to be reviewed, if it still is. */
export function reviewDue(state: SessionState): string | undefined {
  const review = latestReview(state);
  return review ? review.againOn : state.decision?.reviewDate;
}

/** What was foreseen, each beside what the latest review found. Before a review it found nothing. */
export function hindsightOf(state: SessionState) {
  const review = latestReview(state);
  const judged = <T extends Foresight>(foreseen: T[], found: Record<string, Happened> = {}) =>
    foreseen.map((one) => ({ ...one, happened: found[one.seatId] }));
  return {
    objections: judged(objectionsOf(state), review?.objections),
    conditions: judged(conditionsOf(state), review?.conditions),
  };
}
