import { formatCount } from '@council/engine';
import { SAMPLE_SIZE } from '@council/sample';
import { millisecondsFor, percentile, type Benchmark } from '../benchmark';
import { install } from '../rig/installation';
import { load, type Load } from './load';
import { REQUESTS } from './requests';
import { missesIn, ratioOf, type Timing } from './verdict';

const GROWTH = 10;
const WARM_UPS = 3;
const SAMPLES = 60;

/** The smaller history must hold every scripted matter, or a search has nothing to find. */
export const FEWEST_SESSIONS = SAMPLE_SIZE * GROWTH;

type Pair = readonly [small: Load, large: Load];

async function pairOn(postgresUrl: string | undefined, sessions: number): Promise<Pair> {
  const sized = async (count: number) => ({
    installation: await install(postgresUrl),
    sessions: count,
  });
  return [await sized(Math.round(sessions / GROWTH)), await sized(sessions)];
}

/** The two sizes take turns, so that a busy moment on the machine slows both. */
async function measure(pair: Pair): Promise<Timing[]> {
  const servers = await Promise.all(
    pair.map(async ({ installation }) => ({ ...installation, ...(await installation.serve()) })),
  );
  try {
    const timings: Timing[] = [];
    for (const [name, request] of Object.entries(REQUESTS)) {
      const runs = servers.map((server) => ({ ...server, took: new Array<number>() }));
      for (let round = -WARM_UPS; round < SAMPLES; round++) {
        for (const { api, workspaceId, took } of runs) {
          const milliseconds = await millisecondsFor(async () => {
            if ((await request(api, workspaceId)) === 0) throw new Error(`${name} found nothing.`);
          });
          if (round >= 0) took.push(milliseconds);
        }
      }
      const [small = NaN, large = NaN] = runs.map(({ took }) => percentile(took, 0.95));
      timings.push({ name, small, large });
    }
    return timings;
  } finally {
    for (const { close } of servers) await close();
  }
}

function print(store: string, [small, large]: Pair, timings: readonly Timing[]): void {
  console.log(`\n${store}: p95 of ${SAMPLES} signed-in HTTP requests, in ms`);
  const row = (timing: Timing) => ({
    [`${formatCount(small.sessions)} sessions`]: Math.round(timing.small),
    [`${formatCount(large.sessions)} sessions`]: Math.round(timing.large),
    Ratio: Number(ratioOf(timing).toFixed(1)),
  });
  console.table(Object.fromEntries(timings.map((timing) => [timing.name, row(timing)])));
}

/** The targets are PostgreSQL's. The embedded store's figures are only shown. */
export const analytics: Benchmark = async ({ postgresUrl, sessions }) => {
  const onServer = await pairOn(postgresUrl, sessions);
  const embedded = await pairOn(undefined, sessions);
  const loads = [...onServer, ...embedded];
  try {
    await load(loads, onServer[0].installation.signer);
    const timings = await measure(onServer);
    print('PostgreSQL', onServer, timings);
    print('The embedded store', embedded, await measure(embedded));
    return missesIn(timings, GROWTH);
  } finally {
    for (const { installation } of loads) await installation.remove();
  }
};
