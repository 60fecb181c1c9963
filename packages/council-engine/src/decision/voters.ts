import { councilSeats } from '../session/queries';
import type { SessionState, Vote } from '../session/state';
import type { Holder } from '../session/terms';
import type { Turn } from '../session/turn';

export const BALLOT_FORM = 'ballot';

/** The turn in which a model was last asked for its ballot. People vote without one. */
export const ballotTurnOf = ({ turns }: SessionState, seatId: string): Turn | undefined =>
  turns.findLast((turn) => turn.seatId === seatId && turn.form === BALLOT_FORM);

export function seatsHeldBy(state: SessionState, kind: Holder['kind']): string[] {
  return councilSeats(state)
    .filter(({ holder }) => holder.kind === kind)
    .map(({ id }) => id);
}

/** Who would vote if the vote opened now, and how many ballots it would need. */
export function votersOf(state: SessionState) {
  const models = seatsHeldBy(state, 'model');
  const electorate = [...seatsHeldBy(state, 'person'), ...(state.aiBallotsCount ? models : [])];
  return {
    electorate,
    advisers: state.aiBallotsCount ? [] : models,
    quorum: state.quorum ?? Math.floor(electorate.length / 2) + 1,
  };
}

/** A seat that has been removed stays in the electorate, but nobody is waiting for it. */
export function awaitedVoters(state: SessionState, vote: Vote): string[] {
  return yetToVote(vote).filter((seatId) => state.seats.some(({ id }) => id === seatId));
}

export function yetToVote({ electorate, advisers, ballots }: Vote): string[] {
  return [...electorate, ...advisers].filter(
    (voter) => !ballots.some(({ seatId }) => seatId === voter),
  );
}
