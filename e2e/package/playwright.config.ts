import { defineConfig } from '@playwright/test';
import browserTests from '../playwright.config';

export default defineConfig({
  ...browserTests,
  outputDir: '../../test-results',
  globalSetup: undefined,
  testIgnore: [],
  workers: 1,
  // An install from git fetches every package twice, and builds.
  timeout: 1_200_000,
});
