import { expect, test } from 'vitest';
import { estimate, parseCouncilFile, Plan, planOf } from '../src';

const seats = [
  { name: 'Finance', model: 'openai/a' },
  { name: 'Legal', model: 'openai/a' },
  { name: 'Sales', person: true },
];

/** A millionth of a dollar for each token read, but no price and a small context on an endpoint. */
const modelOf = (name) =>
  name.startsWith('compatible/')
    ? { contextTokens: 8_000, cost: () => null }
    : { contextTokens: 200_000, cost: ({ input }) => input };

function estimated(council) {
  const file = parseCouncilFile({ question: 'Q', seats, settings: { maxRounds: 2 }, ...council });
  return estimate(Plan.parse(planOf(file, { attended: true })), modelOf);
}

test('every call but the check pays for the brief and its attachments, in any script', () => {
  const bare = estimated({});
  const attachments = [{ name: 'notes.txt', text: '議'.repeat(5_000) }];
  const full = estimated({ brief: 'x'.repeat(30_000), attachments });
  expect(full.calls).toBe(1 + 2 + 4 + 1 + 2);
  expect((full.cost - bare.cost) / 9).toBeCloseTo(15_000, -1);
});

test('models that do not see the discussion do not pay for it', () => {
  const deaf = estimated({ settings: { maxRounds: 2, includeHistory: false } });
  expect(deaf.cost).toBeLessThan(estimated({}).cost);
});

test('a model with no price, or no room for the brief, is named', () => {
  const chair = { model: 'compatible/llama' };
  expect(estimated({ chair })).toMatchObject({ unpriced: [chair.model], tooSmall: [] });
  expect(estimated({ chair }).cost).toBe(estimated({ chair: { person: true } }).cost);
  expect(estimated({ chair, brief: 'x'.repeat(30_000) }).tooSmall).toEqual([chair.model]);
});

test('the providers of the chair and the AI moderator are named with the seats’', () => {
  const roles = { chair: { model: 'gemini/b' }, moderator: { model: 'anthropic/c' } };
  expect(estimated(roles).providers).toEqual(['openai', 'gemini', 'anthropic']);
  expect(estimated({ seats: [] })).toMatchObject({ calls: 0, cost: 0, providers: [] });
});

const supply = {
  defaultModels: ['anthropic/a', 'openai/b', 'gemini/c'],
  tiers: { cheapest: 'gemini/small', standard: 'openai/mid', strongest: 'anthropic/big' },
};
const planFor = (file) =>
  planOf(parseCouncilFile({ question: 'Move?', ...file }), { attended: false, ...supply });

test.for([
  [{ protocol: 'collaborate' }, 7, 'anthropic openai gemini'],
  [{ protocol: 'debate' }, 7, 'anthropic openai gemini'],
  [{ protocol: 'debate', seats: seats.slice(0, 1) }, 2, 'openai'],
  [{ protocol: 'debate', seats }, 6, 'openai'],
  [{ protocol: 'challenge' }, 21, 'openai gemini'],
  [{ protocol: 'challenge', brief: 'word '.repeat(400) }, 21, 'openai gemini'],
  [{ protocol: 'challenge', brief: 'word '.repeat(401) }, 22, 'openai gemini'],
  [{ protocol: 'challenge', question: 'deep panel=full Move?' }, 30, 'anthropic gemini'],
  [{ protocol: 'challenge', question: 'seats=logic Move?' }, 3, 'openai gemini'],
  [{ preset: 'quick-challenge' }, 1, 'openai'],
  [{ protocol: 'auto', question: '2 + 2' }, 1, 'anthropic'],
])('case %# makes the calls of its protocol, to its providers', ([file, calls, providers]) => {
  expect(estimate(planFor(file), modelOf)).toMatchObject({
    calls,
    providers: providers.split(' '),
  });
});

test('web search is paid for once, and only on a model that can search', () => {
  const search = { searches: 3, input: 1_000 };
  const cost = ({ searches = 0 }) => searches * 10;
  const costOf = (webSearch, model) =>
    estimate(planFor({ protocol: 'debate', settings: { webSearch } }), () => model).cost;
  expect(costOf(true, { contextTokens: 9_000, cost, search })).toBe(30);
  expect(costOf(false, { contextTokens: 9_000, cost, search })).toBe(0);
  expect(
    estimate(planFor({ preset: 'fact-check' }), () => ({ contextTokens: 9_000, cost })),
  ).toMatchObject({ cost: 0, searchless: ['openai/b'] });
});
