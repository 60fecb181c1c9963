import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/test/**/*.test.ts'],
    globalSetup: 'packages/db/test/global-setup.ts',
    // Every core: these tests spend much of their time waiting on a socket or a child process.
    maxWorkers: '100%',
    // Generous, so that a busy machine is slow rather than red.
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
