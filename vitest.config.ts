import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { TEST_FLAGS } from './scripts/test-flags.js';

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('apps/web/src', import.meta.url)) } },
  test: {
    include: ['{apps,packages}/*/test/**/*.test.ts', 'releases/*.test.ts'],
    testNamePattern: process.env.COUNCIL_TEST_THOROUGH ? undefined : /^(?!.*@thorough)/,
    globalSetup: ['packages/db/test/templates.ts', 'apps/cli/test/bundles.ts'],
    // Every core: these tests spend much of their time waiting on a socket or a child process.
    maxWorkers: '100%',
    // Loading the SDKs, Prisma and Postgres afresh for each file took longer than most files' tests.
    // So a helper sets up in a function that each file calls, never as it is imported.
    isolate: false,
    execArgv: TEST_FLAGS,
    // Generous, so that a busy machine is slow rather than red.
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
