import { estimate, parseCouncilFile, planOf } from '@council/engine';
import { expect, test } from 'vitest';
import { AI_MODERATOR, FINANCE, LEGAL, mockedSessions, people } from './session';

const { mock, attended, unattended } = await mockedSessions();

const TWIN = { ...FINANCE, name: 'Treasury' };
const OFFLINE = { name: 'Archive' };
const DIRECTED = { turnStrategy: 'moderator-directed' };
const CLOSED_BY_MODERATOR = { termination: { type: 'moderator-decision' } };

/** Written out in full, since the test room has defaults that the estimate would not see. */
const council = ({ settings, ...rest }, openings) => ({
  question: 'Do we launch?',
  seats: [FINANCE, LEGAL],
  chair: {},
  meeting: { openings },
  ...rest,
  settings: { maxRounds: 2, ...settings },
});

function estimated(file, isAttended) {
  const plan = planOf(parseCouncilFile(file), { attended: isAttended });
  const { calls, providers } = estimate(plan, () => ({
    contextTokens: Infinity,
    cost: () => null,
  }));
  return { calls, providers: new Set(providers) };
}

const made = () => ({
  calls: mock.requests.length,
  providers: new Set(mock.requests.map(({ provider }) => provider)),
});

test.for([
  ['an offline seat', { seats: [OFFLINE, FINANCE, LEGAL] }],
  ['openings, and a chair of its own', { chair: { model: 'gemini/chair' } }, true],
  ['the chair picking speakers', { settings: DIRECTED }],
  ['a moderator that only closes', { moderator: AI_MODERATOR, settings: CLOSED_BY_MODERATOR }],
])('with no people and %s, a session makes the estimated calls', async ([, fields, openings]) => {
  const file = council(fields, openings);
  await unattended(file);
  expect(made()).toEqual(estimated(file, false));
});

test.for([
  ['two seats on one model', { seats: [FINANCE, TWIN, ...people('Sales')] }],
  ['no openings', { chair: { model: 'gemini/chair' } }, false],
  ['an AI moderator', { moderator: { model: 'gemini/moderator' }, settings: DIRECTED }],
])('with people and %s, a session makes the estimated calls', async ([, fields, openings]) => {
  const file = council(fields, openings);
  const room = await attended(file);
  if (room.state.phase === 'openings') await room.when('moderator', 'discussion.open');
  while (room.state.phase === 'deliberating') await room.say('My view.');
  await room.openVote();
  expect(made()).toEqual(estimated(file, true));
});
