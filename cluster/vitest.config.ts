import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '../node_modules/.vite',
  test: {
    globalSetup: 'rig/bundle-node.ts',
    // They restart the one PostgreSQL server.
    fileParallelism: false,
    reporters: 'verbose',
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
