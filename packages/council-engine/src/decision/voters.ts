import { councilSeats } from '../session/queries';
import type { SessionState, Vote } from '../session/state';
import type { Holder } from '../session/terms';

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
