import { buildQuietly } from './prepare.js';

buildQuietly();

// In this process, so that a signal to `npm start` reaches the server itself.
process.env.NODE_ENV = 'production';
await import('../apps/web/dist/server.js');
