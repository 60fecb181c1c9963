import { expect, test } from 'vitest';
import { dueDates, personForRole } from '../src';
import { given, people } from './room';

const waitingOn = (...graph) => graph.map((dependsOn) => ({ dependsOn }));

test.each([
  ['2031-03-22', ['03-08', '03-15', '03-08', '03-22']],
  ['2031-03-02', ['03-02', '03-02', '03-02', '03-02']],
  ['2031-03-01', ['03-01', '03-01', '03-01', '03-01']],
])('steps that finish by %s are due in the order of their dependencies', (finish, days) => {
  expect(dueDates(waitingOn([], [0], [], [1, 2]), '2031-03-01', finish)).toEqual(
    days.map((day) => `2031-${day}`),
  );
});

test('a role goes to the one person whose seat says it, and is otherwise left open', async () => {
  const { state } = await given({ seats: people('Engineering lead', 'Sales lead', 'QA') });
  const roles = ['Engineer', 'qa', 'Sales lead', 'Lead', 'Designer', ''];
  expect(roles.map((role) => personForRole(state, role))).toEqual([
    'engineering lead',
    'qa',
    'sales lead',
    undefined,
    undefined,
    undefined,
  ]);
});
