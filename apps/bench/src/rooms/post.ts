import { setTimeout } from 'node:timers/promises';
import { startBareServer } from '../baselines/bare';
import { percentile, repeat, type Benchmark } from '../benchmark';
import { install } from '../rig/installation';
import { connect, openRoom } from '../rig/room';
import { compare } from '../targets';
import { postJson, remark, timePost } from './posting';

const CLIENTS = 10;
const WARM_UPS = 5;
const RUNS = 7;
const POSTS = 200;
/** Keeps each person within their rate, and lets one side's work end before the other's post. */
const PAUSE_MS = 6;

const SETTLE_MS = 500;

export const post: Benchmark = async ({ postgresUrl }) => {
  await using installation = await install(postgresUrl);
  await using node = await installation.start();
  await using bare = await startBareServer(postgresUrl);

  async function run(at: number) {
    const room = await openRoom(node, { seats: [] });
    const guests = await repeat(CLIENTS, (nth) => room.admit(`Guest ${nth + 1}`));
    for (const { cookie } of guests) await room.send({ type: 'seat.take' }, cookie);
    await room.send({ type: 'session.start' });
    await setTimeout(SETTLE_MS);
    const ours = guests.map(({ socket }) => socket);
    const theirs = await repeat(CLIENTS, () => connect(bare.url, { room: `${at}` }));

    const took = { council: new Array<number>(), bare: new Array<number>() };
    for (let posts = 0; posts < POSTS; posts += CLIENTS) {
      for (const guest of guests) {
        took.council.push(await timePost(ours, (speech) => remark(node, room, guest, speech)));
        await setTimeout(PAUSE_MS);
        took.bare.push(
          await timePost(theirs, (speech) => postJson(bare.url, { room: `${at}`, speech })),
        );
        await setTimeout(PAUSE_MS);
      }
    }
    for (const socket of [...ours, ...theirs]) socket.close();
    return took;
  }

  const runs = (await repeat(WARM_UPS + RUNS, run)).slice(WARM_UPS);
  return [50, 95].flatMap((rank) =>
    compare({
      measure: `A post reaching ${CLIENTS} clients, p${rank} of ${POSTS}`,
      unit: 'ms',
      ours: ['Council', runs.map((took) => percentile(took.council, rank / 100))],
      baseline: [
        'A bare insert and broadcast',
        runs.map((took) => percentile(took.bare, rank / 100)),
      ],
      atMost: 2.5,
    }),
  );
};
