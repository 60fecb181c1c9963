import { defineConfig } from 'vitest/config';
import tests from '../../vitest.config.ts';

// Vitest runs it because it drives the server through the tests' own harness.
export default defineConfig({
  test: { ...tests.test, include: ['releases/save/save.ts'], testTimeout: 300_000 },
});
