import { boardOf, leadingOption } from '../record/board';
import type { DraftOf } from '../session/events';
import { contributions } from '../session/queries';
import type { SessionState } from '../session/state';

/** A conclusion without a model: the leading option, and each seat's turn that says where it stands. */
export function concludeOffline(state: SessionState): DraftOf<'conclusion.reached'> {
  const backers = boardOf(state).flatMap((standing) => standing.backers);
  const lastWords = new Map(
    contributions(state)
      .filter(({ status, holder }) => status === 'answered' && holder.kind !== 'offline')
      .filter(({ seatId }) => !backers.some((backer) => backer.seatId === seatId))
      .map(({ seatId, id }) => [seatId, id]),
  );
  const quotes = [...backers.map(({ turnId }) => turnId), ...lastWords.values()];
  const optionId = leadingOption(state)?.option.id;
  return { type: 'conclusion.reached', data: { source: 'offline', optionId, quotes } };
}
