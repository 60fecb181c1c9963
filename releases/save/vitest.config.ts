import { defineConfig } from 'vitest/config';

// Vitest runs it because it drives the server through the tests' own harness.
export default defineConfig({
  test: {
    include: ['releases/save/save.ts'],
    globalSetup: 'packages/db/test/blank-postgres.ts',
    testTimeout: 300_000,
    hookTimeout: 120_000,
  },
});
