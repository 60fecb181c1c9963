import { createSessionLog, openDatabase } from '@council/db';
import { committedCost, createSigner, fold, sum } from '@council/engine';
import { startMockProvider } from '@council/testing';
import { expect, test } from 'vitest';
import { readConfig } from '../packages/api/src';
import * as checks from './meetings/checks';
import { injectFaults } from './meetings/faults';
import { luckOf } from './meetings/luck';
import { councilFor, hold, MODELS, PROTOCOLS } from './meetings/meeting';
import { unreliable } from './meetings/models';
import { startCluster } from './rig';

const SEEDS = (process.env.COUNCIL_TEST_SEEDS ?? '1').split(',');
/** In dollars, at prices under which a call may cost about ten cents. */
const SESSION_CAP = 0.3;
const MONTHLY_CAP = 1;

async function setPrices({ admin, workspaceId }) {
  for (const model of MODELS) {
    await admin.api.costs.setPrice.mutate({ workspaceId, model, input: '100', output: '1' });
  }
}

/** A room for each protocol, one under a session's cap, and two that race for a month's. */
async function planRooms(team) {
  const thrifty = await team.another();
  const { admin, workspaceId } = thrifty;
  await admin.api.costs.setCap.mutate({ workspaceId, cap: String(MONTHLY_CAP) });
  await Promise.all([team, thrifty].map(setPrices));

  const attended = async (council) => {
    const [moderator, colleague] = await Promise.all([team.add('member'), team.add('member')]);
    const people = { moderator, colleague, observer: team.admin };
    return { workspaceId: team.workspaceId, people, council };
  };
  const councils = PROTOCOLS.map((protocol) => councilFor(protocol));
  const capped = await attended(councilFor('panel', { costCap: SESSION_CAP }));
  const council = councilFor('debate', { attended: false });
  const racing = { workspaceId, people: { moderator: admin }, council, unattended: true };
  return { rooms: await Promise.all(councils.map(attended)), once: [capped, racing, racing] };
}

test.for(SEEDS)('seed %s loses, doubles and leaks nothing', async (seed, context) => {
  const { onTestFinished, onTestFailed, annotate } = context;
  const mock = await startMockProvider();
  onTestFinished(mock.close);
  mock.reply(unreliable(luckOf(seed, 'models')));
  const cluster = await startCluster(mock.env, onTestFinished);
  onTestFailed(() => console.error(`Run it again: npm run test:cluster -- --seed ${seed}`));
  const { rooms, once } = await planRooms(cluster.team);

  const meetings = [];
  const onBrowser = ({ close }) => onTestFinished(close);
  const meet = async (room, ...name) =>
    meetings.push(await hold({ ...room, name: [seed, ...name].join(), onBrowser }));
  let isCalm = false;
  const storm = injectFaults(cluster, luckOf(seed, 'faults')).finally(() => (isCalm = true));
  // Or a seed that fails would leave Postgres down for the next.
  onTestFinished(() => Promise.allSettled([storm]));
  const [faults] = await Promise.all([
    storm,
    ...once.map((room, at) => meet(room, 'once', at)),
    // A room that ends sits again, so that every fault meets every protocol.
    ...rooms.map(async (room, at) => {
      for (let sitting = 0; !isCalm; sitting++) await meet(room, at, sitting);
    }),
  ]);

  const { keys } = readConfig(cluster.env);
  const { prisma, close } = await openDatabase({
    ...cluster.store,
    claim: 'shared',
    secretFingerprint: keys.fingerprint,
  });
  onTestFinished(close);
  let sealed = 0;
  for (const meeting of meetings) {
    meeting.events = await createSessionLog(prisma).read(meeting.sessionId, 0);
    checks.expectAtRest(meeting);
    checks.expectEachCommandOnce(meeting);
    await checks.expectChainVerifies(meeting, createSigner(keys.signing).publicKey);
    await checks.expectSameTranscript(meeting);
    sealed += checks.expectNothingSealedReceived(meeting);
    checks.expectWithinCap(meeting);
  }

  const all = await prisma.stream.findMany({ where: { kind: 'session' } });
  const logs = await Promise.all(all.map(({ id }) => createSessionLog(prisma).read(id, 0)));
  const month = all.flatMap(({ id, workspaceId }, at) =>
    workspaceId === cluster.team.workspaceId ? [] : committedCost(fold(id, logs[at])),
  );
  expect(sum(month)).toBeLessThanOrEqual(MONTHLY_CAP * 1e6);
  const count = (type) => logs.flat().filter((event) => event.type === type).length;
  expect(mock.requests.length, 'calls made').toBeLessThanOrEqual(count('call.started'));
  expect(cluster.nodes.map(({ crashes, output }) => crashes > 0 && output)).toEqual([false, false]);

  // Or the checks above had nothing to find.
  const commands = meetings.flatMap(({ browsers }) => browsers.flatMap((one) => one.commands));
  const repeated = commands.filter(({ acknowledged }) => acknowledged.length > 1).length;
  expect(Math.min(sealed, repeated, count('call.held'), count('decision.signed'))).toBeGreaterThan(
    0,
  );
  await annotate(
    `${faults.join(', ')}: ${meetings.length} sessions, ${commands.length} commands (${repeated} repeated), ${mock.requests.length} calls, ${sealed} sealed, ${count('call.held')} held at a cap`,
  );
});
