import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { bin } from './prepare.js';

// The headless shell comes first: with no windows or toolbars to draw, it is much the quickest.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const ON_MACOS = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name));

/** The browser that the tests drive, if there is one. */
export function findChromium() {
  const named = process.env.COUNCIL_TEST_CHROMIUM;
  if (named) return named;
  return [...NAMES.flatMap(onPath), ON_MACOS, chromium.executablePath()].find(existsSync);
}

/** Installs a Chromium if there is none, and exits if it cannot. */
export function requireChromium() {
  const attempt = (command, ...args) => spawnSync(command, args, { stdio: 'inherit' });

  if (!findChromium() && process.getuid() === 0 && onPath('apt-get').some(existsSync)) {
    attempt('apt-get', 'update', '-qq');
    // Not every release packages the headless shell.
    for (const name of ['chromium-headless-shell', 'chromium']) {
      if (!findChromium()) attempt('apt-get', 'install', '-qqy', '--no-install-recommends', name);
    }
  }
  if (!findChromium()) attempt(bin('playwright'), 'install', '--no-shell', 'chromium');
  if (findChromium()) return;

  console.error(
    'The browser tests need Chromium, and it could not be installed. Install Chromium or Chrome, or set COUNCIL_TEST_CHROMIUM to its path.',
  );
  process.exit(1);
}
