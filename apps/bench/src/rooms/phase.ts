import { setTimeout } from 'node:timers/promises';
import { fold } from '@council/engine';
import { defaultJson } from '@council/testing';
import { repeat, type Benchmark } from '../benchmark';
import { install } from '../rig/installation';
import { MODEL, modelSeats, startModels } from '../rig/models';
import { prose } from '../rig/prose';
import { QUESTION, until } from '../rig/room';
import { compare } from '../targets';

const SEATS = 9;
const RUNS = 5;
/** From 1.92 s to 2.08 s, so that the answers arrive nearly together. */
const callMs = (nth: number) => 1_920 + 20 * nth;

export const phase: Benchmark = async ({ postgresUrl }) => {
  let calls: Promise<number>[] = [];
  await using models = await startModels(async (request) => {
    const json = defaultJson(request);
    if (calls.length === SEATS) return { json };
    const start = performance.now();
    const nth = calls.push(request.closed.then(() => performance.now() - start));
    await setTimeout(callMs(nth - 1));
    return { json: { ...json, speech: prose(1_000) } };
  });
  await using installation = await install(postgresUrl);
  await using node = await installation.start(models.env);
  const { api, workspaceId } = node;

  /** A Challenge's first phase, by the log's clock: from its opening to the next phase's. */
  async function run() {
    calls = [];
    const { sessionId } = await api.sessions.create.mutate({
      workspaceId,
      unattended: true,
      council: {
        question: QUESTION,
        protocol: 'challenge',
        model: MODEL,
        seats: modelSeats(SEATS),
      },
    });
    await until(() => calls.length === SEATS);
    const slowest = Math.max(...(await Promise.all(calls)));
    const read = async () => (await api.sessions.record.query({ sessionId })).log.events;
    // Not at once, or reading the log would be part of the phase.
    await setTimeout(500);
    await until(async () => fold(sessionId, await read()).ending !== undefined);
    const [opened = NaN, next = NaN] = (await read())
      .filter(({ type }) => type === 'stage.opened')
      .map(({ at }) => Date.parse(at));
    return { slowest, whole: next - opened };
  }

  // The first call loads the provider's SDK.
  const runs = (await repeat(1 + RUNS, run)).slice(1);
  return compare({
    measure: `A phase of ${SEATS} seats`,
    unit: 'ms',
    ours: ['The phase', runs.map(({ whole }) => whole)],
    baseline: ['Its slowest call', runs.map(({ slowest }) => slowest)],
    atMost: 1.1,
  });
};
