import { SAMPLE_SIZE } from '@council/sample';
import { defaultJson } from '@council/testing';
import { expect, test } from 'vitest';
import { Program, QUESTION, setUp, sharedMock, sharedServer, Team } from './harness';

const mock = await sharedMock();
const server = await sharedServer(mock.envFor('compatible'));
const team = await setUp(server);

const SEATS = ['Finance', 'Support'];

test.each([
  ['collaborate', SEATS],
  ['debate', []],
  ['challenge', SEATS],
  ['plan', []],
])(
  'a program holds a seat through a %s, from what each turn tells it @thorough',
  async (protocol, othersNamed) => {
    const program = await Program.of(team.admin, team);
    const { id } = await program.post('/sessions', {
      question: QUESTION,
      options: ['Launch', 'Wait'],
      protocol,
      attended: true,
      model: 'compatible/llama',
      seats: SEATS.map((name) => ({ name, charter: `Speak for ${name}.` })),
    });
    const at = `/sessions/${id}`;
    const moderator = await team.admin.enter(id);
    await program.post(`${at}/seat`);
    await moderator.prepared();
    await moderator.command('session.start');

    const asked = [];
    let page = { next: 0 };
    while (page.phase !== 'motion') {
      for (const turn of (await program.get(`${at}/seat`)).turns) {
        asked.push(turn);
        const answer = defaultJson({ schema: turn.answerSchema, model: 'a program' });
        const reply = await program.post(`${at}/answers`, { turnId: turn.id, answer });
        expect(reply).toEqual({ seq: expect.any(Number) });
      }
      page = await program.get(`${at}/events`, { after: page.next, wait: 20 });
    }

    expect(new Set(asked.map(({ task }) => task)).size).toBe(asked.length);
    expect(asked).not.toEqual([]);
    expect(new Set(Object.values(asked[1]?.legend ?? {}))).toEqual(new Set(othersNamed));
  },
);

test('the sample’s sessions and their events are given as the document says @thorough', async () => {
  const { workspaceId } = await team.admin.api.sample.create.mutate();
  const sample = new Team(team.admin, workspaceId);
  const program = await Program.of(team.admin, sample);
  const { sessions, total } = await program.get('/sessions');
  expect(total).toBe(SAMPLE_SIZE);
  for (const { id } of sessions) {
    for (const part of ['', '/events']) {
      const { status, body } = await program.fetch(`/sessions/${id}${part}`);
      expect(status, `${part}: ${body.message}`).toBe(200);
    }
  }
});
