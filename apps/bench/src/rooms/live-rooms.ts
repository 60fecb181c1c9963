import pLimit from 'p-limit';
import { repeat } from '../benchmark';
import type { Node } from '../rig/installation';
import { modelSeats } from '../rig/models';
import { openRoom } from '../rig/room';

export const PEOPLE = 10;

/** Rooms under way, each with ten people watching and models that take turns for as long as is needed. */
export function openLiveRooms(node: Node, count: number) {
  return pLimit(4).map(Array.from({ length: count }), async () => {
    const room = await openRoom(node, { seats: modelSeats(3), settings: { maxRounds: 100 } });
    const guests = await repeat(PEOPLE, (nth) => room.admit(`Guest ${nth + 1}`));
    return { ...room, guests };
  });
}
