import type { SessionEvent } from '../events';
import { latestRound, seatOf } from '../queries';
import { MISSING, type SessionState } from '../state';

export function evolvePeople(
  state: SessionState,
  { type, data, parts, seq, at }: SessionEvent,
): Partial<SessionState> | undefined {
  switch (type) {
    case 'person.joined': {
      const person = { id: data.personId, guest: data.guest, name: parts?.name ?? MISSING };
      return { people: [...state.people, person] };
    }
    case 'person.knocked': {
      const person = { id: data.personId, guest: data.guest, name: parts?.name ?? MISSING };
      return { knocks: [...state.knocks, { person, wantsSeat: data.wantsSeat }] };
    }
    case 'person.admitted':
      return {
        ...answered(state, data.personId),
        removed: state.removed.filter((id) => id !== data.personId),
      };
    case 'person.turned-away':
      return answered(state, data.personId);
    case 'person.removed':
      return { ...answered(state, data.personId), removed: [...state.removed, data.personId] };
    case 'office.handed':
      return data.office === 'moderator' ? { moderatorId: data.to } : { deciderId: data.to };
    case 'hand.set': {
      const others = state.hands.filter((seatId) => seatId !== data.seatId);
      return { hands: data.raised ? [...others, data.seatId] : others };
    }
    case 'remark.made': {
      const { holder } = seatOf(state, data.seatId);
      const round = latestRound(state);
      const remark = { ...data, ...parts, id: `remark:${seq}`, holder, round, heardAt: seq, at };
      return { remarks: [...state.remarks, remark] };
    }
    case 'question.asked': {
      const question = { ...data, seq, text: parts?.text ?? MISSING, dismissed: false };
      return { questions: [...state.questions, question] };
    }
    case 'question.dismissed':
      return {
        questions: state.questions.map((question) =>
          question.seq === data.question ? { ...question, dismissed: true } : question,
        ),
      };
    default:
      return undefined;
  }
}

function answered({ knocks }: SessionState, personId: string) {
  return { knocks: knocks.filter(({ person }) => person.id !== personId) };
}
