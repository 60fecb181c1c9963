import type { SessionEvent } from '../events';
import { MISSING, type SessionState } from '../state';

export function evolveFollowUp(
  state: SessionState,
  { type, data, parts, at, by }: SessionEvent,
): Partial<SessionState> | undefined {
  switch (type) {
    case 'action.assigned': {
      const text = parts?.text ?? MISSING;
      return { actions: [...state.actions, { ...data, text, status: 'open' }] };
    }
    case 'action.updated': {
      const { action: place, ...update } = data;
      return {
        actions: state.actions.map((action, index) =>
          index === place ? { ...action, ...update, changed: { at, by } } : action,
        ),
      };
    }
    case 'outcome.reviewed':
      return { reviews: [...state.reviews, { ...data, ...parts, at, by }] };
    case 'tags.set':
      return { tags: parts?.tags ?? [] };
    case 'session.reconvened':
      return { successors: [...state.successors, { ...data, at }] };
    case 'redaction.made':
      return { redactions: [...state.redactions, { ...data, ...parts, at, by }] };
    default:
      return undefined;
  }
}
