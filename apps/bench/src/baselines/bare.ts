import { newDatabase } from '../rig/installation';
import { startProgram } from '../rig/program';

export const startBareServer = async (postgresUrl: string) =>
  startProgram('bare-server.js', { DATABASE_URL: await newDatabase(postgresUrl) });
