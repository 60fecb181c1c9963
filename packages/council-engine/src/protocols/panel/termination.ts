import { leadingOption } from '../../record/board';
import { councilSeats, latestInDiscussion, roster, seatOf, speakers } from '../../session/queries';
import type { SessionState } from '../../session/state';
import type { TerminationReason } from '../../session/terms';
import type { Turn } from '../../session/turn';
import { affirmsAny } from './affirms';
import { terminationOf, type Termination } from './settings';

type Consensus = Extract<Termination, { type: 'consensus' }>;

/** The condition that the turn just ended has met, if any. */
export function conditionMet(state: SessionState, turn: Turn): TerminationReason | undefined {
  const termination = terminationOf(state);
  switch (termination.type) {
    case 'keyword':
      return turnAffirms(state, turn, [termination.keyword]) ? 'Keyword' : undefined;
    case 'consensus':
      return hasConsensus(state, termination) ? 'Consensus' : undefined;
    case 'max-rounds':
    case 'moderator-decision':
      return undefined;
  }
}

function turnAffirms(state: SessionState, turn: Turn | undefined, phrases: readonly string[]) {
  if (turn?.speech === undefined || turn.holder.kind === 'offline') return false;
  return affirmsAny(state, turn.seatId, turn.speech, phrases);
}

function hasConsensus(state: SessionState, { minParticipants, keywords }: Consensus): boolean {
  // Counting from the last "go on" keeps the room from being asked again after every turn.
  const seats = roster(state);
  const allHeard = speakers(state).every(
    ({ id }) => (latestInDiscussion(state, id)?.seq ?? 0) > state.wentOnAt,
  );
  if (!allHeard) return false;

  const backers = keywords
    ? seats
        .map(({ id }) => id)
        .filter((id) => turnAffirms(state, latestInDiscussion(state, id), keywords))
    : (leadingBackers(state) ?? []);

  const isPerson = (seatId: string) => seatOf(state, seatId).holder.kind === 'person';
  const people = seats.filter(({ id }) => isPerson(id)).length;
  const needed = Math.max(2, minParticipants ?? Math.ceil(councilSeats(state).length / 2));
  return backers.length >= needed && (people === 0 || backers.filter(isPerson).length > people / 2);
}

function leadingBackers(state: SessionState): string[] | undefined {
  return leadingOption(state)?.backers.map(({ seatId }) => seatId);
}
