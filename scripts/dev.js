import { bin, run, turbo } from './prepare.js';

turbo('generate');
process.env.NODE_ENV = 'development';
run(bin('tsx'), 'watch', '--exclude', '**/.next/**', 'apps/web/server.ts');
