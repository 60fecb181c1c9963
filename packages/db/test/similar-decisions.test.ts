import { people, SIGNATURE } from '@council/engine/testing';
import { expect, test } from 'vitest';
import { findSimilarDecisions } from '../src';
import { newWorkspace, openStore, storedSession } from './store';

const { prisma } = await openStore();

async function decide(workspaceId, question, motion, ending = 'decision.sign') {
  const seats = people('Finance', 'Legal');
  const room = await storedSession(prisma, { question, seats }, { workspaceId });
  await room.openVote(motion);
  await room.vote({ finance: 'agree', legal: 'agree' });
  await room.when('decider', ending, ending === 'decision.sign' ? SIGNATURE : { reason: 'No.' });
  return room.id;
}

test('a question finds the signed decisions of its workspace that share its subject', async () => {
  const workspaceId = await newWorkspace(prisma);
  const LAUNCH = 'Do we launch usage pricing next quarter?';
  const ids = {
    launch: await decide(workspaceId, LAUNCH, 'Meter API calls from March.'),
    tier: await decide(workspaceId, 'Do we drop the free tier?', 'Replace it with usage pricing.'),
    declined: await decide(workspaceId, LAUNCH, 'Launch.', 'decision.decline'),
    theirs: await decide(await newWorkspace(prisma), LAUNCH, 'Launch.'),
  };

  for (const [question, expected] of [
    ['Should we price by usage?', ['launch', 'tier']],
    ['Is the “free tier”/trial worth it?', ['tier']],
    ['Is dropping free tiers wise?', ['tier']],
    ['How do we meter calls to the API?', ['launch']],
    ['Do we hire a designer next quarter, in March?', []],
    ['Do we launch a podcast?', []],
    ['What do we do?', []],
    ['無料プランをやめるべきか', []],
    [`!free & (tier:* <-> '); DROP TABLE streams; -- \\ |`, ['tier']],
    [`example.com/it's?a=1&b=\\' | '`, []],
  ]) {
    const found = await findSimilarDecisions(prisma, { workspaceId, question, limit: 3 });
    expect({ question, found }).toEqual({ question, found: expected.map((name) => ids[name]) });
  }
});
