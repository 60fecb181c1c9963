import { buildQuietly } from './prepare.js';

buildQuietly();

// `council serve`, in this process, so that a signal to `npm start` reaches the server itself.
process.argv.splice(2, 0, 'serve');
await import('../apps/cli/bin/council.js');
