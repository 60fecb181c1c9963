import { isAgainst } from '../decision/rules';
import { optionLabel, seatName, seatOf, statements, turnOf } from '../session/queries';
import { ratingIn } from '../session/sections';
import type { SessionState } from '../session/state';
import { leadingOption } from './board';
import { planVotes } from './plan-vote';
import { fullText } from './points';
import { declarationsOf, reasonFor } from './positions';
import { wordsOf } from './wording';

export interface Dissent {
  seatId: string;
  name: string;
  byPerson: boolean;
  /** "disagreed", "blocked", or the other option that the seat backed. */
  stance: string;
  /** The dissenter's own, never a summary. */
  words: string;
}

/** Ballots against the motion; and for seats that took no side, removed ones too, a position against it. */
export function dissentOf(state: SessionState): Dissent[] {
  const { conclusion, vote } = state;
  const ballots = vote?.result ? vote.ballots : [];
  // Naming no option cannot make a split go away: the minority, or in a tie all, dissent.
  const prevailing = (vote ?? conclusion)?.optionId ?? leadingOption(state)?.option.id;

  const voted = ballots
    .filter(({ choice }) => isAgainst(choice))
    .map(({ seatId, choice, reason = '' }) => {
      return { seatId, stance: choice === 'block' ? 'blocked' : 'disagreed', words: reason };
    });
  // Someone who was removed and seated again stands where they stand now.
  const voiceOf = (seatId: string) => {
    const { holder } = seatOf(state, seatId);
    return holder.kind === 'person' ? holder.personId : seatId;
  };
  const tookSides = ballots
    .filter(({ choice }) => choice !== 'abstain')
    .map(({ seatId }) => voiceOf(seatId));
  const latest = new Map(declarationsOf(state).map((one) => [voiceOf(one.seatId), one]));
  const spoke = [...latest.values()]
    .filter(
      ({ seatId, optionId, withdrawnAt }) =>
        conclusion &&
        !withdrawnAt &&
        optionId !== prevailing &&
        !tookSides.includes(voiceOf(seatId)),
    )
    .map((position) => ({
      seatId: position.seatId,
      stance: `backed “${optionLabel(state, position.optionId)}”`,
      words: wordsOf(reasonFor(state, position)),
    }));

  // A plan for another option is one dissent, not two.
  const planned = otherPlans(state).filter(
    (plan) => !spoke.some(({ seatId }) => seatId === plan.seatId),
  );

  return [...voted, ...spoke, ...(conclusion ? [...heldOut(state), ...planned] : [])]
    .map((one) => ({
      ...one,
      name: seatName(state, one.seatId),
      byPerson: seatOf(state, one.seatId).holder.kind === 'person',
    }))
    .sort((a, b) => Number(b.byPerson) - Number(a.byPerson));
}

/** What seats still rejected when the stages ended, and an attacker's rejection of a draft that stood. */
function heldOut(state: SessionState) {
  const overturned = ratingIn(state.conclusion, 'verdict') === 'overturned';
  return statements(state).flatMap((said) => {
    const { seatId, sections = [] } = said;
    if (ratingIn(said, 'call') === 'reject' && !overturned) {
      const issues = sections.filter(({ name }) => name === 'issues');
      const words = fullText(state, { ...said, sections: issues }) || wordsOf(said);
      return { seatId, stance: 'rejected the leading draft', words };
    }
    return sections.flatMap(({ dissent: stance, points }) =>
      stance ? { seatId, stance, words: points.map(({ text }) => text).join('\n\n') } : [],
    );
  });
}

function otherPlans(state: SessionState) {
  const { entries = [], dissenters = [] } = planVotes(state).at(-1) ?? {};
  return entries
    .filter(({ seatId }) => dissenters.includes(seatId))
    .map(({ seatId, turnId }) => {
      return { seatId, stance: 'entered a different plan', words: wordsOf(turnOf(state, turnId)) };
    });
}
