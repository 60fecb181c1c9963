import { turbo } from './prepare.js';

turbo('build');

// In this process, so that a signal to `npm start` reaches the server itself.
process.env.NODE_ENV = 'production';
await import('../apps/web/dist/server.js');
