import { openLangGraph } from '../baselines/langgraph';
import { bytesInPlainTable } from '../baselines/plain-table';
import { millisecondsFor, repeat, type Benchmark } from '../benchmark';
import { newDatabase } from '../rig/installation';
import { prose } from '../rig/prose';
import { compare } from '../targets';
import { openCouncil } from './council';

const TURNS = 300;
const TURN_BYTES = 1_000;
const STRETCH = 50;
const WARM_UPS = 2;
const RUNS = 7;

type Hold = (turns: number, speak: () => string) => Promise<void>;

/** Milliseconds a turn: over the whole session, its opening and end included, and at either end of it. */
async function time(hold: Hold) {
  const speeches = Array.from({ length: TURNS }, () => prose(TURN_BYTES));
  const spokenAt: number[] = [];
  const speak = () => speeches[spokenAt.push(performance.now()) - 1] ?? '';
  // Neither side pays for the other's garbage.
  globalThis.gc?.();
  const whole = await millisecondsFor(() => hold(TURNS, speak));
  if (spokenAt.length !== TURNS) throw new Error(`${spokenAt.length} turns were taken.`);

  const from = (turn: number) =>
    ((spokenAt[turn + STRETCH] ?? NaN) - (spokenAt[turn] ?? NaN)) / STRETCH;
  return { speeches, all: whole / TURNS, first: from(0), last: from(TURNS - STRETCH - 1) };
}

export const turns: Benchmark = async ({ postgresUrl }) => {
  await using council = await openCouncil(postgresUrl);
  await using langGraph = await openLangGraph(await newDatabase(postgresUrl));

  const { speeches } = await time(council.hold);
  const stored = await council.bytesOfEvents();
  const plain = await bytesInPlainTable(await newDatabase(postgresUrl), speeches);

  const both = async () => ({ ours: await time(council.hold), theirs: await time(langGraph.hold) });
  const runs = (await repeat(WARM_UPS + RUNS, both)).slice(WARM_UPS);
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
      ours: [`The last ${STRETCH}`, runs.map(({ ours }) => ours.last)],
      baseline: [`The first ${STRETCH}`, runs.map(({ ours }) => ours.first)],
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
