import { answersIn, seatName } from '../session/queries';
import { pointsIn, ratingIn } from '../session/sections';
import type { SessionState } from '../session/state';

const FATES: Record<string, string> = {
  survived: 'stands after the attack',
  modified: 'was corrected after the attack',
  overturned: 'fell to the attack, so the answer was rebuilt',
};

/** Whose draft led a Debate, and what became of it. Nothing for a conclusion that has no verdict. */
export function meaningOfVerdict(state: SessionState): string | undefined {
  const verdict = ratingIn(state.conclusion, 'verdict');
  if (!verdict) return undefined;
  const [leader] = pointsIn(answersIn(state, 'triage')[0], 'leader');
  if (!leader?.seatId) return 'The drafts agreed, so none was attacked.';
  return `${seatName(state, leader.seatId)}’s draft led, and ${FATES[verdict] ?? 'was attacked'}.`;
}
