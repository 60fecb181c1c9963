import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { bytesInPlainTable } from '../baselines/plain-table';
import { repeat, type Benchmark } from '../benchmark';
import { newDatabase } from '../rig/installation';
import { compare } from '../targets';
import { openCouncil } from './council';
import type { Order } from './side';
import { newSpeeches, STRETCH, time, Timing, TURNS } from './timing';

const WARM_UPS = 4;
const RUNS = 11;

function startSide(workerData: Order) {
  const worker = new Worker(new URL('side.js', import.meta.url), { workerData });
  async function ask(order: 'run' | 'stop', answer: 'message' | 'exit'): Promise<unknown> {
    worker.postMessage(order);
    return (await once(worker, answer))[0];
  }
  return {
    run: async () => Timing.parse(await ask('run', 'message')),
    [Symbol.asyncDispose]: async () => {
      await ask('stop', 'exit');
    },
  };
}

async function bytesStored(postgresUrl: string) {
  await using council = await openCouncil(postgresUrl);
  const speeches = newSpeeches();
  await time(council.hold, speeches);
  const plain = await bytesInPlainTable(await newDatabase(postgresUrl), speeches);
  return { stored: await council.bytesOfEvents(), plain };
}

export const turns: Benchmark = async ({ postgresUrl }) => {
  const { stored, plain } = await bytesStored(postgresUrl);
  await using council = startSide({ side: 'council', postgresUrl });
  await using langGraph = startSide({ side: 'langGraph', postgresUrl });
  await using evenly = startSide({ side: 'indexingEvenly', postgresUrl });
  const each = async () => ({
    ours: await council.run(),
    theirs: await langGraph.run(),
    even: await evenly.run(),
  });
  const runs = (await repeat(WARM_UPS + RUNS, each)).slice(WARM_UPS);
  return [
    ...compare({
      measure: `Overhead per durable turn, over ${TURNS} turns of 1 KB`,
      unit: 'ms',
      ours: ['Council', runs.map(({ ours }) => ours.all)],
      baseline: ['LangGraph.js', runs.map(({ theirs }) => theirs.all)],
      atMost: 0.5,
    }),
    ...compare({
      measure: 'The same, at either end of the session',
      unit: 'ms',
      ours: [`The last ${STRETCH}`, runs.map(({ even }) => even.last)],
      baseline: [`The first ${STRETCH}`, runs.map(({ even }) => even.first)],
      atMost: 1.3,
    }),
    ...compare({
      measure: 'Stored for one such session, with indexes',
      unit: 'KB',
      ours: ['Council’s events', [stored / 1000]],
      baseline: ['A plain table', [plain / 1000]],
      atMost: 2.5,
    }),
  ];
};
