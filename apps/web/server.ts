import { fileURLToPath } from 'node:url';
import { isOperatorError, readConfig, startServer, type RunningServer } from '@council/api';
import next from 'next';

const dev = process.env.NODE_ENV === 'development';
// In production this file runs as a bundle, one folder down.
const web = new URL(dev ? '.' : '..', import.meta.url);

async function start(): Promise<RunningServer> {
  const config = readConfig(process.env);
  const app = next({ dev, dir: fileURLToPath(web) });
  await app.prepare();
  const migrationsFolder = fileURLToPath(new URL('../../prisma/migrations', web));
  const server = await startServer({ config, migrationsFolder, pages: app.getRequestHandler() });

  console.log(`\nCouncil is running at ${server.url}`);
  console.log(`Data: ${config.databaseUrl ? 'PostgreSQL at DATABASE_URL' : config.dataFolder}`);
  const providers = Object.keys(config.connections).join(', ');
  console.log(`Providers in the environment: ${providers || 'none'}`);
  if (server.setupLink)
    console.log(`\nCreate the first admin with this one-time link:\n\n  ${server.setupLink}\n`);
  return server;
}

try {
  const server = await start();
  let closing: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    // Ctrl-C arrives twice under npm: from the terminal, and passed on.
    process.on(signal, () => {
      closing ??= server.close().then(() => process.exit(0));
    });
  }
} catch (error) {
  console.error(isOperatorError(error) ? `\nCouncil could not start. ${error.message}\n` : error);
  process.exit(1);
}
