import { setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import { repeat, type Benchmark } from '../benchmark';
import { install } from '../rig/installation';
import { MODEL, modelSeats, speaking, startModels } from '../rig/models';
import { connect, patiently, QUESTION, sync, until } from '../rig/room';
import { compare } from '../targets';

const FEW = 100;
const MANY = 1_000;
const READINGS = 5;

export const memory: Benchmark = async ({ postgresUrl }) => {
  await using models = await startModels((request) => speaking(request, 1_000));
  await using installation = await install(postgresUrl);
  await using node = await installation.start(models.env);
  const { url, api, workspaceId, cookie } = node;

  /** Nine turns and a conclusion, with a page that follows it to the end. */
  async function hold(): Promise<void> {
    const seats = modelSeats(3);
    const council = { question: QUESTION, model: MODEL, seats, settings: { maxRounds: 3 } };
    const { sessionId } = await patiently(() =>
      api.sessions.create.mutate({ workspaceId, council, unattended: true }),
    );
    const socket = await patiently(() => connect(url, { sessionId }, cookie));
    let ended = false;
    const hear = (said: unknown) => (ended ||= JSON.stringify(said).includes('"session.ended"'));
    socket.on('events', hear);
    await patiently(async () => hear(await sync(socket)));
    await until(() => ended);
    socket.close();
  }

  async function after(sessions: number) {
    await pLimit(4).map(Array.from({ length: sessions }), hold);
    return repeat(READINGS, () => setTimeout(2_000).then(node.memory));
  }

  const few = await after(FEW);
  const many = await after(MANY - FEW);
  const kinds = { heldMb: 'Memory held', residentMb: 'Resident memory' };
  return (['heldMb', 'residentMb'] as const).flatMap((kind) =>
    compare({
      measure: `${kinds[kind]} after finished sessions`,
      unit: 'MB',
      ours: ['After 1,000', many.map((usage) => usage[kind])],
      baseline: ['After 100', few.map((usage) => usage[kind])],
      atMost: 1.2,
    }),
  );
};
