import {
  describeHolder,
  personName,
  seatOf,
  type Holder,
  type SessionState,
} from '@council/engine/view';

/** Who or what is in a seat, beyond what the seat's name says. */
export function holderNote(state: SessionState, seatId: string, holder: Holder): string {
  if (seatOf(state, seatId).role === 'rules')
    return holder.kind === 'model' ? `rules, with ${holder.model}` : 'rules, with no model';
  if (holder.kind !== 'person') return describeHolder(holder);
  const namedForThem = seatOf(state, seatId).name === undefined;
  const guest = state.people.find(({ id }) => id === holder.personId)?.guest;
  return [!namedForThem && personName(state, holder.personId), guest && 'guest']
    .filter(Boolean)
    .join(', ');
}
