import { defineConfig } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';

export default defineConfig({
  outputDir: '../test-results',
  globalSetup: '../packages/db/test/templates.ts',
  // It has a configuration of its own, for `npm run test:package`.
  testIgnore: 'package/**',
  reporter: 'list',
  forbidOnly: true,
  grepInvert: process.env.COUNCIL_TEST_THOROUGH ? undefined : /@thorough/,
  // Each has a server and a mock of its own, and two rooms' browsers fill two cores.
  workers: 2,
  // Generous, so that a busy machine is slow rather than red.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: {
      executablePath: findChromium(),
      args: [
        // Drawing on an emulated graphics card costs more than drawing without one.
        '--disable-gpu',
        // A name that is not localhost, so that a page under it is no secure context.
        '--host-resolver-rules=MAP council.test 127.0.0.1',
      ],
    },
    viewport: { width: 1360, height: 860 },
    locale: 'en-GB',
    timezoneId: 'UTC',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
  },
});
