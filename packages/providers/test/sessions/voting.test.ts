import { fold, recordOf } from '@council/engine';
import { expect, test } from 'vitest';
import { FINANCE, LEGAL, mockedSessions, never, people, SALES, saying, SIGNATURE } from './session';

const { asked, attended, mock, script } = await mockedSessions();

const council = {
  seats: [...people('Product'), FINANCE, LEGAL, SALES],
  settings: { maxRounds: 1 },
};
const concluded = async (more) => (await attended({ ...council, ...more })).back('A');
const ballots = (choices) => (request) =>
  saying({ choice: choices[request.model] ?? 'agree', reason: `Secret of ${request.model}.` })(
    request,
  );

test('a model’s ballot streams progress only, and reaches no viewer and no other seat', async () => {
  script({
    ballot: (request) =>
      request.model === 'sales' ? { text: 'Secret prose.' } : ballots({})(request),
  });
  const room = await concluded();
  room.deltas.length = 0;
  await (await room.openVote()).cast('product', 'block', 'Secret of a person.');
  await room.when('moderator', 'turn.retry', { turnId: 'ballot:s4:1' });
  await room.openVote('Launch in April.');

  expect(asked('ballot')).toHaveLength(4 + 2 + 4);
  expect(room.deltas.some(({ received }) => received > 0)).toBe(true);
  const seen = [
    room.deltas,
    mock.requests.map(({ body }) => body),
    await room.driver.view(room.id, { personId: 'moderator' }),
  ];
  expect(JSON.stringify(seen)).not.toContain('Secret');
  expect(JSON.stringify(room.broadcasts)).toContain('Secret prose.');
});

test.each([
  [false, 'carried'],
  [true, 'not-carried'],
])(
  'with aiBallotsCount %s, a person’s agree against two models is %s',
  async (aiBallotsCount, verdict) => {
    script({ ballot: ballots({ finance: 'block', legal: 'disagree' }) });
    const room = await concluded({ decision: { rule: 'majority', aiBallotsCount } });
    expect((await room.vote({ product: 'agree' })).state.vote.result).toEqual({
      verdict,
      people: { agree: 1, abstain: 0, disagree: 0, block: 0 },
      ai: { agree: 1, abstain: 0, disagree: 1, block: 1 },
    });
  },
);

test('a ballot still being written at the close is cut off and listed as missing', async () => {
  script({
    ballot: ({ model }) => (model === 'legal' ? { text: 'Secret prose.', hold: never } : undefined),
  });
  const room = await concluded();
  await room.send('moderator', 'vote.open', { motion: 'Launch.' });
  await room.until(() => room.state.vote.ballots.length === 2);
  await room.vote({});
  expect(room.record.gaps).toContain('No ballot was cast by Product, Legal.');
  expect(JSON.stringify(await room.exported())).not.toContain('Secret');
});

test('a chair that claims unanimity cannot hide three to one, or the dissenter’s words', async () => {
  script({
    chair: saying({ speech: 'The council is unanimous.' }),
    ballot: ballots({ legal: 'disagree' }),
  });
  const room = await (
    await concluded({ decision: { aiBallotsCount: true } })
  ).vote({ product: 'agree' });
  await room.when('decider', 'decision.sign', SIGNATURE);
  const seen = fold(room.id, (await room.exported()).events);
  expect(seen.vote.result).toMatchObject({ people: { agree: 1 }, ai: { agree: 2, disagree: 1 } });
  expect(recordOf(seen).dissent).toMatchObject([{ name: 'Legal', words: 'Secret of legal.' }]);
});
