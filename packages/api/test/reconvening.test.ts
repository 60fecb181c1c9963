import { fold } from '@council/engine';
import { expect, test } from 'vitest';
import { QUESTION, refusal, setUp, sharedServer } from './harness';

const team = await setUp(await sharedServer());
const { admin, workspaceId } = team;

async function decided() {
  const { sessionId, moderator, guest, admit } = await team.voting();
  await guest.command('ballot.cast', { vote: 1, choice: 'disagree', reason: 'The meter is out.' });
  await moderator.command('ballot.cast', { vote: 1, choice: 'agree' });
  await moderator.command('vote.close', { vote: 1 });
  const outsider = await admit('Onlooker');
  await moderator.command('decision.sign', {
    expectedResult: 'Churn stays low.',
    confidencePercent: 70,
    reviewDate: '2099-01-01',
    reason: 'We must.',
  });
  return { sessionId, outsider };
}

const reconvene = (supersedes, by = team) =>
  by.admin.api.sessions.create.mutate({
    workspaceId: by.workspaceId,
    council: { question: 'Do we keep it?', seats: [] },
    supersedes,
  });
const linked = (sessionId, by = admin) => by.api.followUp.linked.query({ sessionId });
const stateOf = async (sessionId) =>
  fold(sessionId, (await admin.api.sessions.record.query({ sessionId })).log.events);

test('reconvening carries the dissent and links both sessions, until one is deleted', async () => {
  const { sessionId: old, outsider } = await decided();
  expect(
    await admin.api.followUp.reconvening.query({ workspaceId, supersedes: old }),
  ).toMatchObject({
    question: QUESTION,
    options: ['Launch', 'Wait'],
    brief: expect.stringContaining('Guest disagreed:\n\n> The meter is out.'),
  });

  const { sessionId: next } = await reconvene(old);
  expect((await stateOf(next)).supersedes).toBe(old);
  expect((await stateOf(old)).successors).toMatchObject([{ sessionId: next }]);
  expect(await linked(old)).toMatchObject([{ id: next, question: 'Do we keep it?' }]);
  expect(await linked(next)).toMatchObject([{ id: old, question: QUESTION }]);
  expect(await linked(old, outsider)).toBeNull();

  await admin.api.redaction.deleteSession.mutate({ sessionId: old, reason: 'Private.' });
  expect(await linked(next)).toEqual([]);
  expect(await refusal(reconvene(old))).toMatch('has been deleted');
});

test('only a signed decision of the same workspace can be reconvened', async () => {
  const [{ sessionId }, theirs] = [await decided(), await team.another()];
  const missing = await refusal(reconvene('nothing', theirs));
  expect(await refusal(reconvene(sessionId, theirs))).toBe(missing);
  const asked = { workspaceId: theirs.workspaceId, supersedes: sessionId };
  expect(await refusal(theirs.admin.api.followUp.reconvening.query(asked))).toBe(missing);
  expect((await stateOf(sessionId)).successors).toEqual([]);

  const undecided = await team.convene();
  expect(await refusal(reconvene(undecided.sessionId))).toMatch('has no signed decision');
});
