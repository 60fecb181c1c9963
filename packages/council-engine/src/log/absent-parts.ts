import type { StoredEvent } from './stored-event';

export function absentParts(events: readonly StoredEvent[]) {
  return events.flatMap(({ seq, parts }) =>
    Object.entries(parts).flatMap(([name, part]) =>
      'absent' in part ? [{ seq, name, why: part.absent }] : [],
    ),
  );
}

export function countAbsent(events: readonly StoredEvent[]) {
  const absent = absentParts(events);
  return {
    withheld: absent.filter(({ why }) => why === 'withheld').length,
    redacted: absent.filter(({ why }) => why === 'redacted').length,
  };
}
