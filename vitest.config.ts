import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/test/**/*.test.ts'],
    globalSetup: 'packages/db/test/global-setup.ts',
    // Generous, so that a busy machine is slow rather than red.
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
