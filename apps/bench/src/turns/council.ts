import { randomBytes, randomUUID } from 'node:crypto';
import { createLogger, modelsOf, startIndexing } from '@council/api';
import { createSessionLog } from '@council/db';
import {
  createInProcessJobs,
  Driver,
  openSession,
  parseCouncilFile,
  type Model,
} from '@council/engine';
import { z } from 'zod';
import { install } from '../rig/installation';
import { answerTo, MODEL, modelSeats } from '../rig/models';
import { QUESTION } from '../rig/room';

const SEATS = 3;
const Size = z.tuple([z.object({ bytes: z.int() })]);

/** Priced, so that each call is claimed with its cost, and with room for the whole history. */
const instant = (speak: () => string): Model => ({
  contextTokens: 1_000_000,
  cost: ({ input, output }) => input + 5 * output,
  call({ schema }, { onText }) {
    const speech = schema.name === 'speech' ? speak() : 'The seats agree.';
    const text = JSON.stringify(answerTo({ schema: schema.json, model: MODEL }, speech));
    onText(text);
    return Promise.resolve({ text, usage: { input: 1_000, output: 250 } });
  },
});

/** The engine on the server's log, with its signatures, its projections and its look-up of keys. */
export async function openCouncil(postgresUrl: string, indexEveryMs?: number) {
  const installation = await install(postgresUrl);
  const { config, workspaceId, signer } = installation;
  const { prisma, close } = await installation.open();
  const logger = createLogger('warn');

  async function hold(turns: number, speak: () => string): Promise<void> {
    const jobs = createInProcessJobs((error) => console.error(error));
    const indexing = startIndexing(createSessionLog(prisma), { prisma, logger }, indexEveryMs);
    const driver = new Driver({
      log: indexing.log,
      jobs,
      signer,
      broadcast: { events() {}, delta() {} },
      async openModel(name) {
        const model = (await modelsOf({ prisma, config }, workspaceId))(name);
        return { ...model, ...instant(speak) };
      },
      now: () => new Date(),
      randomBytes,
    });
    const { id } = await prisma.stream.create({
      data: { id: randomUUID().slice(-12), workspaceId },
    });
    const council = parseCouncilFile({
      question: QUESTION,
      seats: modelSeats(SEATS),
      settings: { maxRounds: turns / SEATS },
    });
    await driver.open(id, openSession({ council, defaultModels: [] }));
    await jobs.idle();
    await indexing.stop();
    const { ending } = await driver.state(id);
    if (!ending) throw new Error('The session did not end.');
  }

  return {
    hold,
    async bytesOfEvents(): Promise<number> {
      const size = await prisma.$queryRaw`SELECT pg_total_relation_size('events')::int AS bytes`;
      return Size.parse(size)[0].bytes;
    },
    [Symbol.asyncDispose]: () => close().finally(installation.remove),
  };
}
