import { RuleSet } from '../../rules/rule-set';
import type { EventOf, SessionEvent } from '../events';
import type { Rules } from '../rules-state';
import { MISSING, type SessionState } from '../state';

export function evolveRules(
  { rules }: SessionState,
  event: SessionEvent,
): Partial<SessionState> | undefined {
  if (event.type === 'rules.adopted') return { rules: adopted(event) };
  const change = rules && changeTo(rules, event);
  return change && { rules: { ...rules, ...change } };
}

function adopted({ data, parts }: EventOf<'rules.adopted'>): Rules {
  const { setId: id, version, ...terms } = data;
  const removed = { id: 'removed', name: MISSING, fields: [], rules: [] };
  const set = parts?.set ?? RuleSet.parse({ id, version, name: MISSING, seats: [removed] });
  return { ...terms, set, facts: [], readings: {}, checks: {} };
}

function changeTo(
  { facts, readings, checks, direction }: Rules,
  { type, data, parts, seq, at, by }: SessionEvent,
): Partial<Rules> | undefined {
  switch (type) {
    case 'facts.stated': {
      const { source, seatId, rejected = [] } = data;
      const stated = { seq, source, by: source === 'person' ? by : undefined };
      return {
        facts: [...facts, ...(parts?.facts ?? []).map((fact) => ({ ...fact, ...stated }))],
        readings: seatId ? { ...readings, [seatId]: { source, rejected } } : readings,
      };
    }
    case 'rules.checked': {
      const former = checks[data.seatId]?.findings;
      const check = { seq, at, findings: data.findings, derived: parts?.derived ?? {}, former };
      return { checks: { ...checks, [data.seatId]: check } };
    }
    case 'direction.found':
      return { ...data, formerDirection: direction };
    default:
      return undefined;
  }
}
