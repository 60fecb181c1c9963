/** Run as a child process: serves, says where, and waits to be killed. */
import { readConfig, startServer } from '../../src';

const config = readConfig(process.env);
const { url, port, setupLink } = await startServer({ config, migrationsFolder: process.argv[2] });
process.send({ url, port, setupLink });
process.on('disconnect', () => process.exit());
