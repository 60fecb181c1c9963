import { expect, test } from 'vitest';
import { CouncilBuilder, CouncilError } from '../src';
import { convened, modelCalled, seating, speakers } from './councils';

const two = seating({ Finance: {}, Legal: {} });
const own = { name: 'Own', *deliberate() {} };
const fieldsOf = ({ problems }) => problems.map(({ field }) => field);

test.for([
  ['seats', seating({ Finance: {} })],
  ['seats[2].name', two.seat({ name: 'finance' })],
  ['seats[2].modle', two.seat({ name: 'Risk', modle: 'openai/one' })],
  ['seats[2]', two.seat('Risk')],
  ['seats[2].model', two.seat({ name: 'Risk', model: 'gpt' })],
  ['seats[2].model', two.seat({ name: 'Risk', model: 'openai/one', person: () => '' })],
  ['seats[2].model.reply', two.seat({ name: 'Risk', model: { name: 'one' } })],
  ['seats[2].person', two.seat({ name: 'Risk', person: true })],
  ['model.name', two.model(modelCalled('two words'))],
  ['chair.model', two.model(modelCalled('one')).chair({ model: modelCalled('one') })],
  ['chair.model', two.model(modelCalled('one')).chair({ model: 'compatible/one' })],
  ['moderator.model', two.moderator({ model: 'gpt' })],
  ['name', two.name(' ')],
  ['maxRounds', two.maxRounds(101)],
  ['maxRounds', two.protocol('debate').maxRounds(2)],
  ['turnStrategy', two.turnStrategy('random')],
  ['termination.keyword', two.termination({ type: 'keyword' })],
  ['includeHistory', two.includeHistory('no')],
  ['turnTimeoutSeconds', two.turnTimeoutSeconds(0)],
  ['costCap', two.costCap(-1)],
  ['protocol', two.protocol('vote')],
  ['protocol.name', two.protocol({ ...own, name: 'Debate' })],
  ['protocol.deliberate', two.protocol({ name: 'Own' })],
  ['termination', two.protocol(own).termination({ type: 'consensus' })],
] as const)('a council is refused for its %s, case %#', ([field, builder]) => {
  expect(() => builder.build()).toThrow(
    expect.objectContaining({
      id: 'bad-input',
      message: expect.stringContaining(`${field}: `),
      problems: [{ field, message: expect.any(String) }],
    }),
  );
});

test.for([
  ['question', '', {}],
  ['brief', 'Q', { brief: 'x'.repeat(200_001) }],
  ['seats', 'Q', { seats: [] }],
  ['signal', 'Q', { signal: new AbortController() }],
  ['store.save', 'Q', { store: {} }],
  ['env', 'Q', { env: { COUNCIL_COMPATIBLE_URL: 'not a url' } }],
] as const)('a session is refused for its %s', async ([field, question, options]) => {
  const refusal = await two
    .build()
    .convene(question, { env: {}, ...options })
    .catch((error) => error);
  expect(refusal).toBeInstanceOf(CouncilError);
  expect([refusal.id, ...fieldsOf(refusal)]).toEqual(['bad-input', field]);
});

test('one builder starts several councils, and each keeps what it was built with', async () => {
  const base = two.name('Pricing').maxRounds(1);
  const [larger, same] = await Promise.all([convened(base.seat({ name: 'Risk' })), convened(base)]);
  expect(speakers(larger)).toEqual(['1 Finance', '1 Legal', '1 Risk']);
  expect(speakers(same)).toEqual(['1 Finance', '1 Legal']);
  expect(same.export('markdown')).toContain('Council: Pricing');
});

test('the moderator picks the speakers', async () => {
  const picker = modelCalled('picker', ({ schema }) => ({
    seat: schema.properties.seat.anyOf?.[0].enum.at(-1) ?? schema.properties.seat.enum.at(-1),
  }));
  const directed = two.moderator({ model: picker }).turnStrategy('moderator-directed');
  expect(speakers(await convened(directed.maxRounds(1)))).toEqual(['1 Legal', '1 Finance']);
});

test.for([true, false])('includeHistory(%s) says whether a seat hears another', async (hears) => {
  const second = modelCalled('second');
  const builder = seating({ Finance: { model: modelCalled('first') }, Legal: { model: second } });
  await convened(builder.maxRounds(1).includeHistory(hears));
  expect(second.requests[0]!.prompt.includes('view of first')).toBe(hears);
});

test.for(['collaborate', 'debate', 'challenge', 'review', 'plan', 'direct', 'auto'] as const)(
  'the protocol %s concludes',
  async (protocol) => {
    const model = modelCalled('one');
    const session = await convened(new CouncilBuilder().protocol(protocol).model(model));
    expect(session.conclusion?.recommendation).toEqual(expect.any(String));
    expect(model.requests.length + session.transcript.length).toBeGreaterThan(0);
    expect(session.emptyChairs).toEqual([]);
  },
);
