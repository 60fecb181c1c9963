import { randomBytes, randomUUID } from 'node:crypto';
import {
  createInProcessJobs,
  createMemoryLog,
  Driver,
  type CouncilFile,
  type Log,
  type ModelName,
  type SessionState,
  type Signer,
} from '@council/engine';
import { defaultModels, openModel, type Connections } from '@council/providers';
import { EXIT } from './exit';
import { progress } from './progress';
import { tell } from './terminal';

export interface HeldSession {
  state: SessionState;
  log: Log;
  signer: Signer;
}

/** Sees an unattended session through on the server's own driver, with everything in memory. */
export async function holdSession(
  council: CouncilFile,
  connections: Connections,
  signer: Signer,
): Promise<HeldSession> {
  const faults: unknown[] = [];
  const log = createMemoryLog();
  const jobs = createInProcessJobs((error) => faults.push(error));
  const driver = new Driver({
    log,
    jobs,
    signer,
    broadcast: progress,
    openModel: async (name) => openModel(name, connections),
    now: () => new Date(),
    randomBytes,
  });

  process.once('SIGINT', () => {
    driver.stop();
    tell('Stopped. Nothing was concluded.');
    process.exit(EXIT.interrupted);
  });

  const id = randomUUID();
  await driver.open(id, { council, defaultModels: await modelsToFill(council, connections) });
  await jobs.idle();

  const state = await driver.state(id);
  if (!state.ending) throw new AggregateError(faults, 'The session stopped before its end.');
  return { state, log, signer };
}

/** Finding a default can mean asking an endpoint, which a file that names its own never invited. */
async function modelsToFill(council: CouncilFile, connections: Connections): Promise<ModelName[]> {
  if (council.seats || council.model) return [];
  const models = await defaultModels(connections);
  if (connections.compatible && !models.some((name) => name.startsWith('compatible/'))) {
    tell(
      'COUNCIL_COMPATIBLE_URL gave no list of models. Check it, or set COUNCIL_COMPATIBLE_MODEL.',
    );
  }
  return models;
}
