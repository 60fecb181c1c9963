import { estimate, parseCouncilFile, planOf, SHIPPED_RULE_SETS } from '@council/engine';
import { expect, test } from 'vitest';
import { AI_MODERATOR, FINANCE, LEGAL, mockedSessions, people } from './session';

const { mock, attended, unattended } = await mockedSessions();

const TWIN = { ...FINANCE, name: 'Treasury' };
const OFFLINE = { name: 'Archive' };
const DIRECTED = { turnStrategy: 'moderator-directed' };
const CLOSED_BY_MODERATOR = { termination: { type: 'moderator-decision' } };
const RULES = {
  set: 'launch-readiness',
  seats: ['security', 'reliability'],
  model: 'gemini/reader',
};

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
  ['rule seats that read', { rules: RULES }],
  ['rule seats given only a blank', { rules: RULES, facts: { rollback_tested: ' ' } }],
  ['rule seats given a fact', { rules: RULES, facts: { rollback_tested: false } }],
])('with no people and %s, a session makes the estimated calls', async ([, fields, openings]) => {
  const file = council(fields, openings);
  await unattended(file);
  expect(made()).toEqual(estimated(file, false));
});

test.for([
  ['two seats on one model', { seats: [FINANCE, TWIN, ...people('Sales')] }],
  ['no openings', { chair: { model: 'gemini/chair' } }, false],
  ['an AI moderator', { moderator: { model: 'gemini/moderator' }, settings: DIRECTED }],
  ['rule seats given a fact', { rules: RULES, facts: { rollback_tested: false } }],
])('with people and %s, a session makes the estimated calls', async ([, fields, openings]) => {
  const file = council(fields, openings);
  const room = await attended(file);
  if (room.state.phase === 'openings') await room.when('moderator', 'discussion.open');
  while (room.state.phase === 'deliberating') await room.say('My view.');
  await room.openVote();
  expect(made()).toEqual(estimated(file, true));
});

test.for(['direct', 'collaborate'])(
  'rule seats beside %s make the estimated calls',
  async (protocol) => {
    const seats = protocol === 'direct' ? undefined : [FINANCE, LEGAL];
    const file = {
      question: 'Do we?',
      protocol,
      seats,
      chair: { model: 'openai/chair' },
      rules: RULES,
    };
    await unattended(file);
    expect(made()).toEqual(estimated(file, false));
  },
);

test.for([
  ['every seat’s facts', SHIPPED_RULE_SETS[0].scenarios[0].facts],
  ['one seat’s', { supplier_sla_in_place: false }],
])('a Review in which %s fire a rule makes the estimated calls', async ([, facts]) => {
  const file = {
    question: 'Do we?',
    protocol: 'review',
    seats: [],
    chair: { model: 'openai/chair' },
    facts,
  };
  await unattended(file);
  expect(made()).toEqual(estimated(file, false));
});
