import { isHeldBy, type Person, type SessionState } from '@council/engine/view';

/** What a person is in this session, besides the holder of a seat: "moderator, decider". */
export function rolesOf(state: SessionState, { id, guest }: Person): string {
  const offices = [id === state.moderatorId && 'moderator', id === state.deciderId && 'decider'];
  const observing = !offices.some(Boolean) && !state.seats.some((seat) => isHeldBy(seat, id));
  return [...offices, observing && 'observer', guest && 'guest'].filter(Boolean).join(', ');
}
