import {
  blockingSeats,
  owesOpening,
  seatName,
  signsOverBlockers,
  type Seat,
  type SessionState,
} from '@council/engine';

const holdersOf = (seats: readonly Seat[]) =>
  seats.flatMap(({ holder }) => (holder.kind === 'person' ? holder.personId : []));

/** Ballots are sealed until the vote has its result, and an adviser's block stops nothing. */
function blockersOf(state: SessionState): string[] {
  const { vote, ending } = state;
  if (!vote?.result || (ending && ending.kind !== 'signed')) return [];
  return vote.ballots
    .filter(({ seatId, choice }) => choice === 'block' && vote.electorate.includes(seatId))
    .map(({ seatId }) => seatName(state, seatId));
}

/** A conclusion that nobody signed, such as a webhook's, may have had no person to heed its blocker. */
function ruleBlockersOf(state: SessionState): string[] {
  const kind = state.ending?.kind;
  if (kind === 'signed') return signsOverBlockers(state).map((id) => seatName(state, id));
  if (kind === 'no-decision' || kind === 'closed-early') return [];
  return blockingSeats(state).map(({ id }) => seatName(state, id));
}

/** Who has signed, or is being waited for. */
function signerOf({ decision, ending, phase, deciderId }: SessionState) {
  if (decision) return ending?.by;
  return phase === 'signing' ? deciderId : undefined;
}

/** A row of `session_standings`, for a session that was last active at this time. */
export function standingOf(state: SessionState, at: string) {
  const { seats, ending } = state;
  return {
    id: state.id,
    active_at: ending?.at ?? at,
    seated: holdersOf(seats),
    owing: holdersOf(seats.filter((seat) => owesOpening(state, seat))),
    removed: ending ? [] : state.removed,
    signer_id: signerOf(state) ?? null,
    blockers: blockersOf(state),
    rule_blockers: ruleBlockersOf(state),
  };
}
