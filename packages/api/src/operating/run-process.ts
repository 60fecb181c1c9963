import type { Logger } from 'pino';
import type { Config } from '../server/config';
import type { RunningServer } from '../server/start-server';

/** For closing the store, once the work under way has had its time. */
const CLOSING_SECONDS = 20;

/** Resolves with the first signal to stop. Ctrl-C arrives twice under npm, so later ones are ignored. */
export function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}

/** Takes the place of Next's listeners, which print an error whole, with whatever it quotes. */
export function logStrayErrors(logger: Logger): void {
  for (const event of ['uncaughtException', 'unhandledRejection']) {
    process.removeAllListeners(event);
    process.on(event, (err: unknown) => logger.error({ err }, 'An error was not caught'));
  }
}

/** Closes the server and ends the process, even if the database no longer answers. */
export async function shutDown(server: RunningServer, config: Config, logger: Logger) {
  const giveUp = (err?: unknown) => {
    logger.error({ err }, 'Council did not stop cleanly');
    process.exit(1);
  };
  setTimeout(giveUp, config.shutdownMs + CLOSING_SECONDS * 1000);
  await server.close().catch(giveUp);
  logger.info('Council has stopped');
  process.exit(0);
}
