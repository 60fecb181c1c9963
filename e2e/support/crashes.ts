import type { BrowserContext } from '@playwright/test';

/** Collects a browser's uncaught errors, and whatever the content security policy blocks in it. */
export async function collectCrashes(context: BrowserContext, crashes: Error[]) {
  context.on('weberror', (event) => crashes.push(event.error()));
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', (violation) => {
      const { effectiveDirective, blockedURI, sourceFile } = violation;
      throw new Error(`${effectiveDirective} blocked ${blockedURI}, in ${sourceFile}`);
    });
  });
}
