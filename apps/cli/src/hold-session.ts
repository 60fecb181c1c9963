import { randomBytes, randomUUID } from 'node:crypto';
import {
  createInProcessJobs,
  createMemoryLog,
  Driver,
  type CouncilFile,
  type Log,
  type SessionState,
  type Signer,
  type Tiers,
} from '@council/engine';
import {
  connectionsFromEnv,
  defaultSettingsFromEnv,
  leavesModelsOpen,
  modelsToFill,
  openModel,
  readingTokensFromEnv,
  requireProviders,
  tiersFromEnv,
  type Connections,
  type DefaultSettings,
} from '@council/providers';
import { EXIT } from './exit';
import { progress } from './progress';
import { tell } from './terminal';

export interface HeldSession {
  state: SessionState;
  log: Log;
  signer: Signer;
}

export interface Providers {
  connections: Connections;
  tiers: Tiers;
  defaultSettings?: DefaultSettings;
  readingTokens?: number;
}

export function providersFromEnv(env: NodeJS.ProcessEnv): Providers {
  const providers = { connections: connectionsFromEnv(env), tiers: tiersFromEnv(env) };
  requireProviders(providers.tiers, providers.connections);
  return {
    ...providers,
    defaultSettings: defaultSettingsFromEnv(env),
    readingTokens: readingTokensFromEnv(env),
  };
}

/** Sees an unattended session through on the server's own driver, with everything in memory. */
export async function holdSession(
  council: CouncilFile,
  providers: Providers,
  signer: Signer,
  broadcast = progress,
): Promise<HeldSession> {
  const faults: unknown[] = [];
  const log = createMemoryLog();
  const jobs = createInProcessJobs((error) => faults.push(error));
  const driver = new Driver({
    log,
    jobs,
    signer,
    broadcast,
    openModel: async (name) => openModel(name, providers.connections),
    now: () => new Date(),
    randomBytes,
  });

  function interrupt() {
    driver.stop();
    tell('Stopped. Nothing was concluded.');
    process.exit(EXIT.interrupted);
  }
  process.once('SIGINT', interrupt);

  const id = randomUUID();
  await driver.open(id, { council, ...(await modelsFor(council, providers)) });
  await jobs.idle();
  process.off('SIGINT', interrupt);

  const state = await driver.state(id);
  if (!state.ending) throw new AggregateError(faults, 'The session stopped before its end.');
  return { state, log, signer };
}

async function modelsFor(council: CouncilFile, { connections, tiers, ...operators }: Providers) {
  const models = await modelsToFill(council, connections, tiers);
  const isListed = models.defaultModels.some((name) => name.startsWith('compatible/'));
  if (connections.compatible && leavesModelsOpen(council) && !isListed) {
    tell(
      'COUNCIL_COMPATIBLE_URL gave no list of models. Check it, or set COUNCIL_COMPATIBLE_MODEL.',
    );
  }
  return { ...models, ...operators };
}
