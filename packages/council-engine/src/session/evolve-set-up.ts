import type { SessionEvent } from './events';
import { seatOf } from './queries';
import { MISSING, type Act, type SessionState } from './state';

export function evolveSetUp(
  state: SessionState,
  { type, data, parts, seq, at, by }: SessionEvent,
): Partial<SessionState> | undefined {
  switch (type) {
    case 'session.opened':
      return {
        ...data,
        openedAt: at,
        question: parts?.question ?? MISSING,
        brief: parts?.brief ?? MISSING,
        councilName: parts?.councilName,
      };
    case 'person.joined': {
      const person = { id: data.personId, guest: data.guest, name: parts?.name ?? MISSING };
      return { people: [...state.people, person] };
    }
    case 'option.added': {
      const option = { id: data.optionId, seatId: data.seatId, label: parts?.label ?? MISSING };
      return { options: [...state.options, option] };
    }
    case 'seat.added': {
      const { name, charter = '', checklist = [] } = parts ?? {};
      const { seatId: id, role, holder } = data;
      return { seats: [...state.seats, { id, role, holder, name, charter, checklist }] };
    }
    case 'seat.reassigned': {
      const { seatId, holder } = data;
      const from = seatOf(state, seatId).holder;
      const act: Act = { kind: 'model-replaced', seq, by, seatId, from, to: holder };
      return {
        seats: state.seats.map((seat) => (seat.id === seatId ? { ...seat, holder } : seat)),
        acts: holder.kind === 'model' ? [...state.acts, act] : state.acts,
      };
    }
    case 'seat.removed':
      return { seats: state.seats.filter(({ id }) => id !== data.seatId) };
    default:
      return undefined;
  }
}
