import { command, mutate } from './api';
import type { Person } from './person';

interface Matter {
  council: object;
  said: string;
  motion: string;
  /** Omar's reason to disagree. With none, he agrees. */
  against?: string;
  actions?: object[];
}

/** Maya speaks, both vote, and she signs. Gives the session's id. */
export async function signDecision(
  maya: Person,
  omar: Person,
  workspaceId: string,
  { council, said, motion, against, actions }: Matter,
): Promise<string> {
  const { sessionId } = await mutate(maya.page.request, 'sessions.create', {
    workspaceId,
    council: { meeting: { openings: false }, ...council },
  });
  const as = ({ page }: Person, type: string, fields = {}) =>
    command(page.request, sessionId, { type, ...fields });

  await as(maya, 'seat.take');
  await as(omar, 'seat.take');
  await as(maya, 'session.start');
  await as(maya, 'turn.answer', { turnId: 'speech:1:1', answer: { speech: said } });
  await as(maya, 'floor.conclude');
  await as(maya, 'vote.open', { motion });
  await as(maya, 'ballot.cast', { vote: 1, choice: 'agree' });
  await as(omar, 'ballot.cast', {
    vote: 1,
    choice: against ? 'disagree' : 'agree',
    reason: against,
  });
  await as(maya, 'vote.close', { vote: 1 });
  await as(maya, 'decision.sign', {
    expectedResult: 'Nobody leaves over it.',
    confidencePercent: 70,
    reviewDate: '2999-01-01',
    reason: 'It cannot wait.',
    actions,
  });
  return sessionId;
}
