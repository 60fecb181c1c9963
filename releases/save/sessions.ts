import { meet } from './meeting';
import { holdPanel } from './panel';

const OPTIONS = ['Go ahead', 'Hold off'];
const SEATS = [
  { name: 'Accounts', charter: 'Cash and margins.', model: 'openai/rye' },
  { name: 'Customers', charter: 'What the regulars will say.', model: 'openai/spelt' },
  { name: 'Kitchen', charter: 'Who bakes, and when.', person: true },
];
export const SEALED_REASON = 'The counter has no room for it.';

/** The colleague takes the kitchen's seat, and the session starts. */
async function sit(team, protocol, question, council = {}, more = {}) {
  const brief = 'We run one shop and one van, with six staff.';
  const file = { protocol, question, brief, options: OPTIONS, seats: SEATS, ...council };
  const meeting = await meet(team, { chair: { model: 'openai/wheat' }, ...file }, more);
  await meeting.seated.command('seat.take', { seatId: meeting.seatId('Kitchen') });
  await meeting.start();
  return meeting;
}

async function collaborate(team, supersedes) {
  const question = 'How do we keep Sundays without losing staff?';
  const meeting = await sit(team, 'collaborate', question, {}, { supersedes });
  await meeting.room.command('round.add');
  await meeting.deliberate();
  await meeting.vote('Hire a weekend baker.', 'agree', 'It is what the rota lacks.');
  await meeting.sign('Nobody else leaves this year.');
  return meeting.sessionId;
}

async function debate(team) {
  const meeting = await sit(team, 'debate', 'Do we mill our own flour?');
  await meeting.deliberate();
  await meeting.vote('Buy a stone mill.', 'abstain', 'I have never used one.');
  await meeting.room.command('office.hand', { office: 'decider', personId: team.colleague.id });
  await meeting.seated.command('decision.decline', { reason: 'We have no quote yet.' });
  return meeting.sessionId;
}

async function challenge(team) {
  const meeting = await sit(team, 'challenge', 'Do we supply the hotel at half price?');
  await meeting.room.command('context.edit', { text: 'The hotel wants 200 rolls a day.' });
  await meeting.deliberate();
  await meeting.vote('Supply the hotel for a year.', 'disagree', 'The ovens are full by five.');
  await meeting.sign('The hotel pays within a month.');
  return meeting.sessionId;
}

async function plan(team) {
  const meeting = await sit(team, 'plan', 'How do we move to the bigger shop?', {
    options: [],
    chair: {},
  });
  await meeting.deliberate();
  await meeting.vote('Move by this plan.', 'agree', 'We close for one day only.');
  await meeting.sign('We trade from the new shop in June.');
  return meeting.sessionId;
}

async function review(team, set) {
  const meeting = await meet(
    team,
    {
      protocol: 'review',
      question: 'Do we buy the deck oven?',
      brief: 'The deck oven costs £14,000, fitted.',
      model: 'openai/rye',
      rules: { set },
      facts: { fitted: true },
    },
    { unattended: true },
  );
  await meeting.room.reaches('ended');
  await meeting.room.command('session.take-up');
  await meeting.room.command('facts.state', { facts: { price: '£12,500' } });
  await meeting.deliberate();
  await meeting.room.command('session.close', { reason: 'We will ask for another quote.' });
  return meeting.sessionId;
}

/** One session of each protocol, by its name. */
export async function holdSessions(team, ruleSetId) {
  const panel = await holdPanel(team);
  // That took half of the commands that a person may give in ten seconds.
  await team.server.restart();
  return {
    panel,
    collaborate: await collaborate(team, panel),
    debate: await debate(team),
    challenge: await challenge(team),
    plan: await plan(team),
    review: await review(team, ruleSetId),
  };
}

/** Left with its vote open, and one ballot sealed. */
export async function leaveUnfinished(team) {
  const meeting = await meet(team, {
    question: 'Do we add a second till?',
    options: OPTIONS,
    seats: [],
    settings: { maxRounds: 1 },
    meeting: { openings: false },
  });
  const { room, seated } = meeting;
  for (const tab of [room, seated]) await tab.command('seat.take');
  await meeting.guest('Bookkeeper');
  await meeting.start();
  await room.say('The queue reaches the door.', 'A');
  await meeting.deliberate();
  await room.command('vote.open', { motion: 'Add a second till.' });
  await seated.cast('disagree', SEALED_REASON);
  return meeting.sessionId;
}
