import { planOnRecord } from '@council/engine';
import { critiqueReply, PLANS } from '@council/testing';
import { expect, test } from 'vitest';
import { setUp, sharedMock, sharedServer } from './harness';

const mock = await sharedMock();
const server = await sharedServer({
  ...mock.envFor('anthropic', 'openai'),
  AI_COUNCIL_MODE: 'strict-quorum',
  AI_COUNCIL_MIN_PROVIDERS: '1',
  SELF_CONSISTENCY_N: '2',
  CRITIQUE_REVISE_THRESHOLD: '15',
});
const team = await setUp(server);

async function hold({ admin, workspaceId }) {
  mock.requests.length = 0;
  const council = { question: 'How do we move to usage pricing?', protocol: 'plan' };
  const { sessionId } = await admin.api.sessions.create.mutate({
    workspaceId,
    council,
    unattended: true,
  });
  const room = await admin.enter(sessionId);
  await room.until(({ state }) => state.ending);
  return { state: room.state, providers: mock.requests.map(({ provider }) => provider) };
}

test('a provider that one session found degraded is spared by the workspace’s next, and by no other’s', async () => {
  mock.reply(({ provider, schemaName }) => {
    if (provider === 'anthropic') return { fault: 'rate-limited' };
    return { json: schemaName === 'plan' ? PLANS.shadow : critiqueReply(3, 3, 3, 3, 3) };
  });
  const degraded = ({ admin, workspaceId }) => admin.api.models.degraded.query({ workspaceId });

  expect((await hold(team)).providers).toContain('anthropic');
  expect(await degraded(team)).toEqual(['anthropic']);

  const { state, providers } = await hold(team);
  // As the environment has it: two drafts, a quorum of one, and no revision for a score of 15.
  expect(providers).toEqual(['openai', 'openai', 'openai']);
  expect(state.turns[0]).toMatchObject({ cause: 'degraded', calls: [] });
  expect(planOnRecord(state).vote).toMatchObject({ mode: 'strict-quorum', winner: 's2' });

  const other = await team.another();
  expect(await degraded(other)).toEqual([]);
  expect((await hold(other)).providers).toContain('anthropic');
});
