import { expect } from '@playwright/test';
import type { Person } from './person';

/** From the motion to the signature, which is the same under every protocol. */
export async function voteAndSign(moderator: Person, voters: Person[]) {
  await moderator.press('Open the vote');
  for (const voter of voters) await voter.vote('Agree');
  await expect(moderator.whatNow).toContainText('All ballots are in');
  await moderator.press('Close the vote');
  await moderator.sign('Revenue is up 5% by June.');
}
