import { boardOf, leadingOption } from '../record/board';
import { isOwnAnswer, reasonFor } from '../record/positions';
import type { DraftOf } from '../session/events';
import { roster, statements } from '../session/queries';
import type { SessionState } from '../session/state';

/** A conclusion without a model: the leading option, and where each seat says where it stands. */
export function concludeOffline(state: SessionState): DraftOf<'conclusion.reached'> {
  const backers = boardOf(state).flatMap((standing) => standing.backers);
  const undeclared = roster(state).filter(({ id }) => !backers.some(({ seatId }) => seatId === id));
  const said = statements(state).filter(
    ({ seatId, holder }) => holder.kind !== 'offline' && undeclared.some(({ id }) => id === seatId),
  );
  // A seat's own answer displaces what it later wrote about someone else's.
  const lastWords = new Map(
    [...said, ...said.filter(isOwnAnswer)].map(({ seatId, id }) => [seatId, id]),
  );
  const reasons = backers.flatMap((backer) => reasonFor(state, backer)?.id ?? []);
  const optionId = leadingOption(state)?.option.id;
  const quotes = [...reasons, ...lastWords.values()];
  return { type: 'conclusion.reached', data: { source: 'offline', optionId, quotes } };
}
