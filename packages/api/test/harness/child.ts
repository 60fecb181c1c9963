/** Run as a child process: serves, says where, and waits to be stopped or killed. */
import { readConfig, startServer } from '../../src';

const config = readConfig(process.env);
const { url, port, setupLink, close } = await startServer({
  config,
  migrationsFolder: process.argv[2],
});
process.send({ url, port, setupLink, pid: process.pid });
process.once('SIGTERM', () => void close().then(() => process.disconnect()));
process.on('disconnect', () => process.exit());
