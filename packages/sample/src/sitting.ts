import { randomBytes, randomUUID } from 'node:crypto';
import { setImmediate as nextTick } from 'node:timers/promises';
import {
  Command,
  createInProcessJobs,
  createMemoryLog,
  DAY_MS,
  dayOf,
  Driver,
  type CommandInput,
  type Model,
  type ModelRequest,
  type Person,
  type Signer,
} from '@council/engine';
import { SIZES } from './cast';
import type { Luck } from './luck';

interface Setting {
  id: string;
  signer: Signer;
  openedAt: Date;
  luck: Luck;
  reply: (model: string, schema: ModelRequest['schema']) => unknown;
}

/** Of the calls on a small model, so that some records show an empty chair. */
const FAILING = 0.03;

/** The real driver on a log in memory, with a clock that moves only when someone takes time. */
export function sit({ id, signer, openedAt, luck, reply }: Setting) {
  let now = openedAt.getTime();
  const running = new Set<{ endsAt: number }>();

  /** Calls that run side by side end in the order of their lengths. */
  async function take(seconds: number) {
    const call = { endsAt: now + Math.round(seconds * 1000) };
    running.add(call);
    do await nextTick();
    while ([...running].some(({ endsAt }) => endsAt < call.endsAt));
    running.delete(call);
    now = Math.max(now, call.endsAt);
  }

  function openModel(name: string): Model {
    const [, known] = Object.entries(SIZES).find(([size]) => name.endsWith(size)) ?? [];
    if (!known) throw new Error(`No model is called ${name}.`);
    return {
      contextTokens: 200_000,
      cost: () => known.cost,
      async call(request) {
        await take(luck.around(known.seconds));
        const usage = { input: 2_000, output: 300 };
        return known === SIZES['sample-small'] && luck.chance(FAILING)
          ? { text: '', usage, failure: { cause: 'refused' } }
          : { text: JSON.stringify(reply(name, request.schema)), usage };
      },
    };
  }

  const log = createMemoryLog();
  const jobs = createInProcessJobs((error) => {
    throw error;
  });
  const driver = new Driver({
    log,
    jobs,
    signer,
    randomBytes,
    broadcast: { events() {}, delta() {} },
    openModel: (name) => Promise.resolve(openModel(name)),
    now: () => new Date(now),
  });

  /** Once only a person can move the session on. */
  const settled = () => jobs.idle().then(() => driver.state(id));

  return {
    driver,
    settled,
    /** As a date, this many days from the clock's. */
    dayIn: (days: number) => dayOf(new Date(now + days * DAY_MS).toISOString()),
    async act(actor: Person, command: CommandInput, afterMinutes = 0, others: Person[] = []) {
      now += Math.round(afterMinutes * 60_000);
      const attendees = [actor, ...others].map((one) => ({ ...one, mayAct: true, awaySeconds: 0 }));
      await driver.execute(id, randomUUID(), actor, Command.parse(command), attendees);
      return settled();
    },
    async finish() {
      const { state, events } = await driver.whole(id);
      const head = await log.head(id);
      driver.stop();
      await jobs.close();
      if (!head) throw new Error('The session was never opened.');
      return { state, events, head };
    },
  };
}
export type Sitting = ReturnType<typeof sit>;
