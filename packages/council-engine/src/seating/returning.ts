import { Refusal } from '../input/refusal';
import { sameText } from '../input/text';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import { attendee, type Occasion } from '../session/occasion';
import { isHeldBy, presentSeat, seatHeldBy, seatOf } from '../session/queries';
import type { Person, Seat, SessionState } from '../session/state';
import { entersForASeat } from './door';
import { released } from './release';

/**
 * A guest who has lost their personal link joins again, as someone new, and the moderator gives them
 * their seat back. A new link would sign its holder in as the guest, and so show the moderator what
 * they had sealed. This way the sealed words stay with whoever wrote them.
 */

/** A seat goes by its holder's name, so under another name its words would change their author. */
function namesakeIn(
  { people }: SessionState,
  seat: Seat,
  { id, name }: Person,
): Person | undefined {
  const holder = people.find((one) => isHeldBy(seat, one.id));
  return holder?.guest && holder.id !== id && sameText(holder.name, name) ? holder : undefined;
}

function hindrance(state: SessionState, from: Person, to: Person): string | undefined {
  if (state.phase !== 'lobby' && seatHeldBy(state, to.id)) {
    return `${to.name} has been given another seat. Remove that one first.`;
  }
  // From a seat that has since been removed, too: its ballot is still counted.
  const hasVoted =
    state.phase === 'voting' &&
    state.vote?.ballots.some(({ seatId }) =>
      [from, to].some(({ id }) => isHeldBy(seatOf(state, seatId), id)),
    );
  return hasVoted ? `${from.name} has voted, and that ballot stands.` : undefined;
}

/** The seat that this person could be given back, if there is one. */
export function seatToReturn(state: SessionState, person: Person): Seat | undefined {
  return state.seats.find((seat) => {
    const from = namesakeIn(state, seat, person);
    return from && !hindrance(state, from, person);
  });
}

export function returnSeat(
  state: SessionState,
  { seatId, personId }: CommandOf<'seat.return'>,
  occasion: Occasion,
): Draft[] {
  const to = attendee(occasion, personId);
  const from = namesakeIn(state, presentSeat(state, seatId), to);
  if (!from) {
    throw new Refusal(
      'not-allowed',
      'Only a guest’s seat is given back, to someone of the same name.',
    );
  }
  const why = hindrance(state, from, to);
  if (why) throw new Refusal('not-allowed', why);

  const spare = seatHeldBy(state, from.id) && seatHeldBy(state, to.id);
  return [
    ...entersForASeat(state, to),
    ...(spare ? released(state, spare) : []),
    { type: 'seat.returned', data: { from: from.id, to: to.id } },
  ];
}
