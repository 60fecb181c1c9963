import { randomBytes, randomUUID } from 'node:crypto';
import {
  ANYONE,
  createInProcessJobs,
  createMemoryLog,
  createSigner,
  Driver,
  formOf,
  openSession,
  readRecord,
  type Broadcast,
  type CouncilFile,
  type Model,
  type ModelName,
  type Protocol,
  type Signer,
} from '@council/engine';
import { modelsToFill, openModel, type ModelsOnHand } from '@council/providers';
import { PeopleAsked, type Asking } from './people';
import type { Providers } from './providers';
import type { Recorded } from './render';

export interface Holding {
  council: CouncilFile;
  providers: Providers;
  /** Without one, the log is signed with a key that is then thrown away. */
  signer?: Signer;
  signal?: AbortSignal;
  broadcast?: Broadcast;
  /** Told of the default models, before the session opens. */
  onModels?: (models: ModelsOnHand) => void;
  ownModels?: ReadonlyMap<ModelName, Model>;
  ownProtocol?: (onFault: (error: unknown) => void) => Protocol;
  /** Without this, a council that keeps a place for a person is refused. */
  askPerson?: (asking: Asking) => Promise<void>;
}

export interface Held extends Recorded {
  /** What was thrown along the way. The first of them stopped the session. */
  faults: unknown[];
}

/** Sees a session with no moderator through on the server's own driver, with everything in memory. */
export async function holdSession(holding: Holding): Promise<Held> {
  const { providers, signal, broadcast, askPerson } = holding;
  const { connections, tiers, ...operators } = providers;
  const { signer = createSigner(randomBytes(32)) } = holding;
  const id = randomUUID();
  const faults: unknown[] = [];
  let stopped = false;

  function stop() {
    stopped = true;
    driver.stop();
    people.stop();
  }
  function fail(error: unknown) {
    faults.push(error);
    stop();
  }
  /** A listener that throws must not break into the driver's own work. */
  function tell(telling: () => void) {
    try {
      telling();
    } catch (error) {
      fail(error);
    }
  }

  // Stopping closes a phase short of its answers, and a script that then stumbles is not at fault.
  const ownProtocol = holding.ownProtocol?.((error) => {
    if (!stopped) fail(error);
  });
  const log = createMemoryLog();
  const jobs = createInProcessJobs(fail);
  const people = new PeopleAsked(async (asked) =>
    askPerson?.({
      ...asked,
      form: formOf(asked.state, asked.turn, ownProtocol),
      execute: (command) => driver.execute(id, randomUUID(), asked.person, command),
    }).catch(fail),
  );
  const driver: Driver = new Driver({
    log,
    jobs,
    signer,
    ownProtocol,
    broadcast: {
      events(state, events) {
        tell(() => broadcast?.events(state, events));
        if (!stopped) people.reconcile(state);
      },
      delta: (sessionId, delta) => tell(() => broadcast?.delta(sessionId, delta)),
    },
    openModel: async (name) => holding.ownModels?.get(name) ?? openModel(name, connections),
    now: () => new Date(),
    randomBytes,
  });

  const council = { ...holding.council, ...(ownProtocol && { protocol: ownProtocol }) };
  const models = await modelsToFill(council, connections, tiers, signal);
  if (signal?.aborted) stop();
  else holding.onModels?.(models);

  signal?.addEventListener('abort', stop);
  try {
    await driver.open(
      id,
      openSession({ council, hostsPeople: Boolean(askPerson), ...models, ...operators }),
    );
    do {
      await people.answered();
      await jobs.idle();
    } while (people.anyWaiting);

    if (!stopped && !(await driver.state(id)).ending) fail(new Error('It could not go on.'));
    await driver.abandon(id);
  } finally {
    signal?.removeEventListener('abort', stop);
    await jobs.close();
  }
  return { ...(await readRecord({ log, signer }, id, ANYONE)), faults };
}
