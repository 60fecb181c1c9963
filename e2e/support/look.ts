import { readFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import type { Person } from './person';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
export const PHONE = { width: 390, height: 844 };

/** Checks a screen in light, in dark and on a phone. If asked, it leaves pictures of each. */
export async function look({ page }: Person, name: string) {
  // A page that is still loading is not yet the screen that was asked for.
  await expect(page.locator('h1').first()).toBeAttached();
  await expect(page.locator('output', { hasText: /^\s*Loading$/ })).toHaveCount(0);

  const own = page.viewportSize()!;
  const views = [
    { view: 'phone', colorScheme: 'light', size: PHONE },
    { view: 'dark', colorScheme: 'dark', size: own },
    { view: 'light', colorScheme: 'light', size: own },
  ] as const;

  for (const { view, colorScheme, size } of views) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize(size);
    if (process.env.COUNCIL_TEST_SCREENS) {
      const path = `${test.info().project.outputDir}/screens/${name}-${view}.png`;
      await page.screenshot({ path, fullPage: true, animations: 'disabled' });
    }

    const width = await page.evaluate(() => {
      // A colour that is still fading in from the other scheme would fail on contrast.
      for (const fade of document.getAnimations()) if (fade instanceof CSSTransition) fade.finish();
      return document.documentElement.scrollWidth;
    });
    expect.soft(width, `${name}, ${view}: the page scrolls sideways`).toBe(size.width);
    if (view === 'phone') continue;

    // Only the colours differ in the dark.
    const faults = await accessibilityFaults(page, view === 'dark' ? 'color-contrast' : undefined);
    expect.soft(faults, `${name}, ${view}: accessibility`).toEqual([]);
  }
}

/** Loading axe takes longer than running it, so a page keeps it. */
async function accessibilityFaults(page: Page, runOnly?: string) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
    return (
      violations
        .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
        // An open menu is reached from its button, so it needs no landmark around it.
        .filter((fault) => !fault.startsWith('region: <div data-radix-popper'))
    );
  }, runOnly);
}

/** Checks that no control would be printed. If asked, it leaves the PDF. */
export async function lookOnPaper({ page }: Person, name: string) {
  await page.emulateMedia({ media: 'print' });
  const controls = page.locator('button:not([aria-haspopup=dialog]), input, select');
  await expect.soft(controls.filter({ visible: true }), `${name}: on paper`).toHaveCount(0);
  if (process.env.COUNCIL_TEST_SCREENS) {
    await page.pdf({ path: `${test.info().project.outputDir}/screens/${name}.pdf`, format: 'A4' });
  }
  await page.emulateMedia({ media: null });
}
