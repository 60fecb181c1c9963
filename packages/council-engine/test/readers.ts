import { expect } from 'vitest';
import { verifyLog } from '../src';

export const EVERYONE = [
  'finance',
  'legal',
  'sales',
  'moderator',
  'decider',
  'observer',
  undefined,
];

/** Who finds these words in their view of the room, having checked that their export agrees. */
export async function readersOf(room, words) {
  const readers = [];
  for (const personId of EVERYONE) {
    const { events } = await room.driver.view(room.id, { personId });
    const log = await room.exported({ personId });
    expect(log.events).toEqual(events);
    expect(verifyLog(log).intact).toBe(true);
    if (JSON.stringify(events).includes(words)) readers.push(personId);
  }
  return readers;
}
