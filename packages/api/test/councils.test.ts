import { fold, parseCouncilFile, planOf } from '@council/engine';
import { describe, expect, test } from 'vitest';
import { QUESTION, refusal, setUp, sharedMock, sharedServer } from './harness';

const mock = await sharedMock();
const server = await sharedServer(mock.envFor('anthropic', 'openai'));
const team = await setUp(server);
const { workspaceId } = team;
const { councils } = team.admin.api;

const create = (name, fields) =>
  councils.create.mutate({ workspaceId, council: { name, seats: [], ...fields } });
const find = async (id) =>
  (await councils.list.query({ workspaceId })).find((one) => one.id === id);
const update = (id, revision, council) =>
  councils.update.mutate({ workspaceId, id, revision, council });

describe('a saved council', () => {
  test('is edited and deleted, but not over an edit that its editor has not seen', async () => {
    const { id, council } = await create('Hiring');
    await update(id, 1, { ...council, costCap: 3 });
    expect(await refusal(update(id, 1, { ...council, costCap: 4 }))).toMatch(/^council-changed/);
    expect(await find(id)).toEqual({ id, revision: 2, council: { ...council, costCap: 3 } });

    await councils.remove.mutate({ workspaceId, id });
    expect(await find(id)).toBeUndefined();
  });

  test('has a name of its own, whatever the capitals', async () => {
    const taken = 'bad-input: council.name: is taken by another council';
    await create('Café');
    const { id, council } = await create('Tea');
    expect(await refusal(create(' CAFE\u0301 '))).toBe(taken);
    expect(await refusal(update(id, 1, { ...council, name: 'café' }))).toBe(taken);
  });

  test('is checked as a council file is', async () => {
    expect(await refusal(create('', { settings: { maxRounds: 101 } }))).toBe(
      'bad-input: council.name: is required\ncouncil.settings.maxRounds: must be a whole number from 1 to 100',
    );
  });

  test('is out of another workspace’s reach, and that one holds at most 100', async () => {
    const { id, council } = await create('Ours');
    const other = await team.another();
    const theirs = other.admin.api.councils;
    const there = { workspaceId: other.workspaceId };
    expect(await theirs.list.query(there)).toEqual([]);
    await refusal(theirs.update.mutate({ ...there, id, revision: 1, council }));
    await theirs.remove.mutate({ ...there, id });
    expect(await find(id)).toEqual({ id, revision: 1, council });

    const add = (name) => theirs.create.mutate({ ...there, council: { name, seats: [] } });
    await Promise.all(Array.from({ length: 100 }, (_, index) => add(`Council ${index}`)));
    expect(await refusal(add('Ours'))).toMatch('The limit is 100 councils');
  });
});

describe('an import', () => {
  const bring = (fileName, file) => councils.import.mutate({ workspaceId, fileName, file });

  test('is named after its file, seats the connected models, and says what it left out', async () => {
    const { id, leftOut } = await bring('Pricing.YAML', { question: QUESTION });
    const { council } = await find(id);
    expect(council.name).toBe('Pricing');
    expect(council.seats.map(({ model }) => model.split('/')[0])).toEqual([
      'anthropic',
      'openai',
      'anthropic',
    ]);
    expect(leftOut.question).toBe(QUESTION);
  });

  test('never replaces a council of the same name, even the longest', async () => {
    const name = 'n'.repeat(80);
    await create(name);
    expect(await bring('a.json', { name })).toMatchObject({
      takenName: name,
      council: { name: `${'n'.repeat(77)}… 2` },
    });
  });
});

test('the estimate has the workspace’s prices, and names a model that has none', async () => {
  const seats = [
    { name: 'Finance', model: 'anthropic/claude-sonnet-5-5' },
    { name: 'Legal', model: 'openai/unheard-of' },
  ];
  const plan = planOf(parseCouncilFile({ question: QUESTION, seats }), { attended: true });
  const { cost, unpriced } = await councils.estimate.query({ workspaceId, plan });
  expect(cost).toBeGreaterThan(0);
  expect(unpriced).toEqual(['openai/unheard-of']);
  expect(mock.requests).toEqual([]);
});

describe('a protocol in stages', () => {
  const { sessions } = team.admin.api;

  test('has presets on the workspace’s families, each of which can be saved', async () => {
    const presets = await sessions.presets.query({ workspaceId });
    const { seats } = presets.find(({ id }) => id === 'stress-test').council;
    expect(seats.map(({ name }) => name)).toEqual(['Alpha', 'Beta']);
    for (const { council } of presets) {
      expect(
        (await find((await create(council.name, { seats: undefined, ...council })).id)).council,
      ).toEqual(council);
    }
  });

  test('is saved only if a session could open on it', async () => {
    const chaired = { protocol: 'plan', chair: { person: true } };
    expect(await refusal(create('Chaired', chaired))).toMatch('council.chair: cannot be set');
  });

  test('is chosen by `auto` as the session opens', async () => {
    const council = { protocol: 'auto', question: 'Postgres vs MySQL for our database? Verbose.' };
    const { sessionId } = await sessions.create.mutate({ workspaceId, council });
    const { log } = await sessions.record.query({ sessionId });
    expect(fold(sessionId, log.events)).toMatchObject({
      protocol: 'debate',
      question: 'Postgres vs MySQL for our database?',
      detail: 'phases',
      settings: { domain: 'architecture' },
    });
  });
});
