import { isHeldBy, type Person, type SessionState } from '@council/engine/view';

/** What a person is in this session, besides the holder of a seat: "moderator, decider". */
export function rolesOf(state: SessionState, { id, guest }: Person): string {
  const held = state.seats.filter((seat) => isHeldBy(seat, id));
  const offices = [
    id === state.moderatorId && 'moderator',
    id === state.deciderId && 'decider',
    ...held.map(({ role }) => role !== 'seat' && role),
  ];
  const observing = !offices.some(Boolean) && held.length === 0;
  return [...offices, observing && 'observer', guest && 'guest'].filter(Boolean).join(', ');
}
