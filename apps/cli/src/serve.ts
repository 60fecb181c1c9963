import type { Command } from 'commander';

/** A bundle of its own, which keeps its packages in node_modules. Both sit in apps/NAME/dist. */
const SERVER = new URL('../../web/dist/server.js', import.meta.url);

const EXAMPLES = `
Every other setting is an environment variable: see docs/operators/server.md.

Examples:
  council serve
  council serve --port 8080
  COUNCIL_URL=http://office-pc:3000 council serve --host 0.0.0.0`;

export function defineServe(program: Command): void {
  program
    .command('serve')
    .description('serve the web app, until Ctrl-C')
    .option('--port <PORT>', 'the port to listen on (default: $PORT, or 3000)')
    .option('--host <HOST>', 'the address to listen on (default: $HOST, or 127.0.0.1)')
    .addHelpText('after', EXAMPLES)
    .action(async ({ port, host }: { port?: string; host?: string }) => {
      Object.assign(
        process.env,
        { NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' },
        port && { PORT: port },
        host && { HOST: host },
      );
      await import(SERVER.href);
    });
}
