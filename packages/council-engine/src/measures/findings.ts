import { z } from 'zod';
import { answersIn, ruleSeats } from '../session/queries';
import { ratingIn } from '../session/sections';
import type { SessionState } from '../session/state';

const Verdict = z.enum(['survived', 'modified', 'overturned']);

/** Drafts that agreed are told apart from one that survived, since nobody attacked them. */
export function debateVerdictOf(state: SessionState) {
  if (state.protocol !== 'debate' || !state.conclusion) return undefined;
  const verdict = Verdict.safeParse(ratingIn(state.conclusion, 'verdict')).data;
  if (!verdict) return 'none';
  return answersIn(state, 'attack').length > 0 ? verdict : 'agreed';
}

/** Each rule that could be checked, as its seat's latest check found it. */
export function checkedRules(state: SessionState) {
  const { rules } = state;
  if (!rules) return [];
  return ruleSeats(state).flatMap(({ id: seatId, own }) => {
    const { fired = [], passed = [] } = rules.checks[seatId]?.findings ?? {};
    return own.rules
      .filter(({ id }) => fired.includes(id) || passed.includes(id))
      .map(({ id, description }) => ({
        id: [rules.set.id, own.id, id].join('/'),
        name: `${own.name}: ${description}`,
        fired: fired.includes(id),
      }));
  });
}
