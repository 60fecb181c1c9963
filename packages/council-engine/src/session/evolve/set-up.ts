import type { EventOf, SessionEvent } from '../events';
import { MISSING, type SessionState } from '../state';

export function evolveSetUp(
  state: SessionState,
  { type, data, parts, seq, at }: SessionEvent,
): Partial<SessionState> | undefined {
  switch (type) {
    case 'session.opened':
      return { ...data, ...framingOf(parts), openedAt: at, councilName: parts?.councilName };
    case 'session.reframed':
      return { ...framingOf(parts), framedAt: seq };
    case 'rule.set':
      return { ...data, quorum: data.quorum };
    case 'cap.set':
      return { costCap: data.costCap };
    case 'option.added': {
      const option = { id: data.optionId, seatId: data.seatId, label: parts?.label ?? MISSING };
      return { options: [...state.options, option] };
    }
    case 'option.withdrawn':
      return retire(state, data.optionId);
    case 'option.merged': {
      const { conclusion } = state;
      const followed = conclusion?.optionId === data.optionId;
      return {
        ...retire(state, data.optionId, data.into),
        conclusion: followed ? { ...conclusion, optionId: data.into } : conclusion,
      };
    }
    default:
      return undefined;
  }
}

function framingOf(parts: EventOf<'session.reframed'>['parts'] = {}) {
  const { question = MISSING, brief = MISSING, attachments = [], criteria = [] } = parts;
  return { question, brief, attachments, criteria };
}

function retire({ options, formerOptions }: SessionState, optionId: string, into?: string) {
  const retired = options.filter(({ id }) => id === optionId).map((one) => ({ ...one, into }));
  return {
    options: options.filter(({ id }) => id !== optionId),
    formerOptions: [...formerOptions, ...retired],
  };
}
