import { setTimeout } from 'node:timers/promises';
import { LIMITS } from '@council/engine';
import pLimit from 'p-limit';
import { millisecondsFor, percentile, repeat, type Benchmark } from '../benchmark';
import { install, type Node } from '../rig/installation';
import { startModels, streaming } from '../rig/models';
import { openRoom, type Guest, type Room } from '../rig/room';
import { show } from '../targets';
import { openLiveRooms, PEOPLE } from './live-rooms';
import { remark, timePost } from './posting';

const POSTS = 100;
const STEP = 25;
const MOST_ROOMS = 600;
/** A node holds its rooms for as long as a post reaches everyone within this, 19 times in 20. */
const SLOW_MS = 100;

/** A room of people, of whom two have seats and the first posts. */
async function openMeeting(node: Node, people: number) {
  const room = await openRoom(node, { seats: [] });
  const speaker = await room.admit('Speaker');
  const others = await pLimit(20).map(Array.from({ length: people - 1 }), (_, nth) =>
    room.admit(`Guest ${nth + 1}`),
  );
  const guests = [speaker, ...others];
  for (const { cookie } of guests.slice(0, 2)) await room.send({ type: 'seat.take' }, cookie);
  await room.send({ type: 'session.start' });
  return { room, speaker, guests };
}

async function timePosts(node: Node, meeting: { room: Room; speaker: Guest; guests: Guest[] }) {
  const { room, speaker, guests } = meeting;
  const sockets = guests.map(({ socket }) => socket);
  const took = await repeat(POSTS, async () => {
    await setTimeout(110);
    return timePost(sockets, (speech) => remark(node, room, speaker, speech));
  });
  return { p50: percentile(took, 0.5), p95: percentile(took, 0.95) };
}

async function fullRoom(postgresUrl: string): Promise<void> {
  await using installation = await install(postgresUrl);
  await using node = await installation.start();
  const before = await node.memory();
  const opening = openMeeting(node, LIMITS.peopleInRoom);
  const joinedMs = await millisecondsFor(() => opening);
  const { p50, p95 } = await timePosts(node, await opening);
  const after = await node.memory();

  console.log(`\nOne room of ${LIMITS.peopleInRoom} people`);
  show(['All signed in and joined in', [joinedMs / 1000]], 's');
  show(['A post reaches them all, p50', [p50]], 'ms');
  show(['The same, p95', [p95]], 'ms');
  show(['Memory held for them', [after.heldMb - before.heldMb]], 'MB');
}

async function manyRooms(postgresUrl: string): Promise<void> {
  await using models = await startModels((request) => streaming(request, 1_000));
  await using installation = await install(postgresUrl);
  await using node = await installation.start(models.env);
  const meeting = await openMeeting(node, PEOPLE);

  const rows = [];
  for (let rooms = 0, isSlow = false; !isSlow && rooms <= MOST_ROOMS; rooms += STEP) {
    for (const room of await openLiveRooms(node, rooms && STEP)) {
      await room.send({ type: 'session.start' });
    }
    const before = { cpuMs: await node.cpuMs(), at: performance.now() };
    const { p95 } = await timePosts(node, meeting);
    const busy = ((await node.cpuMs()) - before.cpuMs) / (performance.now() - before.at);
    const { heldMb, residentMb } = await node.memory();
    rows.push({
      Rooms: rooms,
      'Post, p95 (ms)': Math.round(p95),
      'CPU (% of a core)': Math.round(busy * 100),
      'Held (MB)': Math.round(heldMb),
      'Resident (MB)': Math.round(residentMb),
    });
    isSlow = p95 > SLOW_MS;
  }
  console.log(`\nRooms of ${PEOPLE} on one node, with a model speaking in each all the time`);
  console.table(rows);
}

/** These figures have no target. */
export const capacity: Benchmark = async ({ postgresUrl }) => {
  await fullRoom(postgresUrl);
  await manyRooms(postgresUrl);
  return [];
};
