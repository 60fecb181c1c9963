import { fileURLToPath } from 'node:url';
import { format } from 'node:util';
import {
  createLogger,
  isOperatorError,
  logStrayErrors,
  readConfig,
  shutDown,
  startServer,
  stopSignal,
} from '@council/api';
import next from 'next';

const EXIT_BAD_SETTING = 2;

/** Next prints how long its configuration took to load, and has no setting against that. */
async function quietly(work: () => Promise<void>, debug: (line: string) => void): Promise<void> {
  const { log } = console;
  console.log = (...words: unknown[]) => debug(format(...words));
  await work().finally(() => (console.log = log));
}

async function serve(): Promise<void> {
  const config = readConfig(process.env);
  const logger = createLogger(config.logLevel);
  // Heard from now on, so that a stop in the middle of a start waits for the migrations.
  const stopping = stopSignal();

  // In production this file runs as a bundle, one folder down.
  const web = new URL(config.development ? '.' : '..', import.meta.url);
  const app = next({ dev: config.development, dir: fileURLToPath(web) });
  await (config.development
    ? app.prepare()
    : quietly(
        () => app.prepare(),
        (line) => logger.debug(line),
      ));
  const migrationsFolder = fileURLToPath(new URL('../../prisma/migrations', web));
  const pages = app.getRequestHandler();
  const server = await startServer({ config, migrationsFolder, pages, logger });
  if (!config.development) logStrayErrors(logger);
  logger.info({ url: server.url, port: server.port }, 'Council has started');

  console.log(`\nCouncil is running at ${server.url}`);
  console.log(`Data: ${config.databaseUrl ? 'PostgreSQL at DATABASE_URL' : config.dataFolder}`);
  const providers = Object.keys(config.connections).join(', ');
  console.log(`Providers in the environment: ${providers || 'none'}`);
  if (server.setupLink)
    console.log(`\nCreate the first admin with this one-time link:\n\n  ${server.setupLink}\n`);

  logger.info({ signal: await stopping }, 'Council is stopping');
  await shutDown(server, config, logger);
}

try {
  await serve();
} catch (error) {
  const isSetting = isOperatorError(error);
  console.error(isSetting ? `\nCouncil could not start. ${error.message}\n` : error);
  process.exit(isSetting ? EXIT_BAD_SETTING : 1);
}
