import { setTimeout } from 'node:timers/promises';
import type { Socket } from 'socket.io-client';
import { startBareServer } from '../baselines/bare';
import { repeat, type Benchmark } from '../benchmark';
import { install } from '../rig/installation';
import { startModels, streaming } from '../rig/models';
import type { Program } from '../rig/program';
import { connect } from '../rig/room';
import { compare, show } from '../targets';
import { openLiveRooms, PEOPLE } from './live-rooms';
import { postJson } from './posting';

const ROOMS = 100;
const UNIT = 'ms for 1,000 messages';
const RUNS = 5;
const RUN_MS = 4_000;
const WARM_UP_MS = 5_000;
/** Half a minute of speech, which outlasts the runs. */
const SPEECH_BYTES = 7_000;

/** The server's CPU for each thousand messages that its clients got, and how many they got a second. */
async function measure(server: Program, sockets: readonly Socket[]) {
  let messages = 0;
  let delta: unknown;
  for (const socket of sockets) {
    socket.on('delta', (one: unknown) => {
      messages++;
      delta = one;
    });
  }
  await setTimeout(WARM_UP_MS);
  const runs = await repeat(RUNS, async () => {
    const before = { cpuMs: await server.cpuMs(), messages, at: performance.now() };
    await setTimeout(RUN_MS);
    const cpuMs = (await server.cpuMs()) - before.cpuMs;
    const got = messages - before.messages;
    return { cost: (cpuMs / got) * 1000, rate: (got / (performance.now() - before.at)) * 1000 };
  });
  await server.kill();
  return { delta, costs: runs.map(({ cost }) => cost), rates: runs.map(({ rate }) => rate) };
}

async function throughCouncil(postgresUrl: string) {
  let release = () => {};
  const allOpen = new Promise<void>((resolve) => (release = resolve));
  await using models = await startModels(async (request) => {
    await allOpen;
    return streaming(request, SPEECH_BYTES);
  });
  await using installation = await install(postgresUrl);
  await using node = await installation.start(models.env);
  const rooms = await openLiveRooms(node, ROOMS);
  for (const room of rooms) await room.send({ type: 'session.start' });
  release();
  return await measure(
    node,
    rooms.flatMap(({ guests }) => guests.map(({ socket }) => socket)),
  );
}

/** A timer sends one of Council's messages, as often as Council did. */
async function throughBareServer(
  postgresUrl: string,
  { delta, rates }: Awaited<ReturnType<typeof measure>>,
  { readsModels }: { readsModels: boolean },
) {
  await using models = await startModels((request) => streaming(request, SPEECH_BYTES));
  await using bare = await startBareServer(postgresUrl);
  const rooms = Array.from({ length: ROOMS }, (_, at) => `${at}`);
  const sockets = await repeat(ROOMS * PEOPLE, (at) =>
    connect(bare.url, { room: rooms[at % ROOMS] }),
  );
  const everyMs = (1000 * sockets.length) / Math.max(...rates);
  await postJson(bare.url, { rooms, everyMs, delta });
  if (readsModels) await postJson(bare.url, { baseURL: models.baseUrl, streams: ROOMS });
  return await measure(bare, sockets);
}

export const relay: Benchmark = async ({ postgresUrl }) => {
  const ours = await throughCouncil(postgresUrl);
  const bare = await throughBareServer(postgresUrl, ours, { readsModels: false });
  const reading = await throughBareServer(postgresUrl, ours, { readsModels: true });
  const misses = compare({
    measure: `Server CPU to relay tokens to ${ROOMS} rooms of ${PEOPLE}`,
    unit: UNIT,
    ours: ['Council', ours.costs],
    baseline: ['Bare Socket.IO', bare.costs],
    atMost: 1.5,
  });
  // No target: it shows how much of the difference any relay would pay.
  show(['Bare Socket.IO while the SDK reads as many models', reading.costs], UNIT);
  show(['Council delivered', ours.rates], 'messages a second');
  show(['Bare Socket.IO delivered', bare.rates], 'messages a second');
  return misses;
};
