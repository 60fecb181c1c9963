import { aliasOf, answersIn, inAliasOrder, letterOf, pointsMade } from '../src';
import { ANA, sit } from './exports-sitting';

/** One small session of each staged protocol. A test replaces answers by form, or by "form model". */

export const TIMES_OUT = { text: '', failure: { cause: 'stalled' } };

export const idOf = (state, name) => state.seats.find((seat) => seat.name === name).id;
const alias = (state, name) => aliasOf(state, idOf(state, name));
const list = (...texts) => texts.map((text) => ({ text }));
const rated = (ratings) => Object.entries(ratings).map(([text, rating]) => ({ text, rating }));

/** Points are put to the chair by number, in an order that differs with each session's aliases. */
function onEach(state, stage, section, answers) {
  const made = pointsMade(inAliasOrder(state, answersIn(state, stage)), section);
  return Object.fromEntries(made.map(({ point }, at) => [`point_${at + 1}`, answers[point.text]]));
}

function scripted(answers) {
  return (model, form, state) => {
    const answer = answers[form] ?? answers[`${form} ${model}`];
    return typeof answer === 'function' ? answer(state) : answer;
  };
}

const FRAMING = {
  question: 'Do we launch usage pricing in March?',
  brief:
    'We have 640 customers. Metering has been live since October, and 4% of invoices are wrong.',
  options: ['Launch in March', 'Wait for Q3'],
  chair: { model: 'anthropic/chair' },
};

const responds = (speech, position, confidence) => ({
  speech,
  position,
  confidence,
  assumptions: list('Metering stays as it is.', 'Customers read their invoices.'),
  flip: { text: 'A month of clean invoices.' },
});

const challenges = (gists) => (state) => ({
  speech: 'We differ on the invoices.',
  challenges: Object.entries(gists).map(([name, gist]) => ({
    seat: alias(state, name),
    strongest: `${name} would not lose a quarter.`,
    text: `${alias(state, name)} has not priced a wrong invoice.`,
    gist,
    rating: 'opposes',
  })),
  against: { text: 'Waiting has a cost too.' },
});

const SYNTHESIS = {
  speech: 'A price that cannot be billed **correctly** costs more trust than a quarter earns.',
  recommendation: 'Wait for Q3. Mend the invoices first.',
  option: 'B',
  convergence: list('The invoices must be mended.'),
  tensions: [{ text: 'Speed against trust.', call: 'Trust, since it is slower to win back.' }],
  confidence: { rating: 'medium', flip: 'Two clean billing runs.' },
};

/** Logic holds, Systems gives way, and Strategy holds out with a flagged claim. */
const CHALLENGE = {
  'respond logic': responds('Wrong invoices undo the case. The rest follows.', 'B', 'high'),
  'respond systems': responds(
    'Usage pricing cut churn by 30% at Acme. It feeds itself.',
    'A',
    'low',
  ),
  'respond strategy': responds('A rival launches on 2 April. We must be first.', 'A', 'high'),
  grounding: (state) => ({
    speech: 'All else is verified.',
    flags: [
      { seat: alias(state, 'Systems'), text: 'cut churn by 30% at Acme' },
      { seat: alias(state, 'Strategy'), text: 'A rival launches on 2 April' },
    ],
  }),
  'challenge logic': challenges({
    Systems: 'One anecdote',
    Strategy: 'First is **not** best at all',
  }),
  'challenge systems': challenges({ Logic: 'Errors can fall', Strategy: 'No support staff.' }),
  'challenge strategy': challenges({ Logic: 'Waiting is costly', Systems: 'Too slow' }),
  'revise logic': { speech: 'I still say wait.', position: 'B', confidence: 'high' },
  'revise systems': {
    speech: 'I now say wait. The loop runs the other way.',
    position: 'B',
    confidence: 'medium',
    concedes: list('One company is no evidence.', 'Support cannot take the load.'),
  },
  'revise strategy': {
    speech: 'A rival launches on 2 April, so March it is.',
    position: 'A',
    confidence: 'medium',
    rejects: list('That a quarter’s delay is free.'),
  },
  recheck: { speech: 'All is verified.', flags: [] },
  conclusion: SYNTHESIS,
};

const LENSES = ['Logic', 'Systems', 'Strategy'].map((name) => ({
  name,
  model: `openai/${name.toLowerCase()}`,
}));

export function challenge(answers = {}, file = {}, moderator?) {
  const council = { ...FRAMING, protocol: 'challenge', seats: LENSES, ...file };
  return sit(council, scripted({ ...CHALLENGE, ...answers }), moderator);
}

export function quickChallenge(answers = {}) {
  const conclusion = (state) => ({
    ...SYNTHESIS,
    takes: Object.fromEntries(
      LENSES.map(({ name }) => [
        `seat_${letterOf(state, idOf(state, name))}`,
        { text: `As ${name} sees it.`, position: name === 'Strategy' ? 'Launch' : 'Wait' },
      ]),
    ),
  });
  return challenge({ conclusion, ...answers }, { settings: { depth: 'quick' } });
}

/** Ana moderates and holds Strategy. The two models have responded, under seal. */
export async function challengeWithAna() {
  const seats = [...LENSES.slice(0, 2), { name: 'Strategy', person: true }];
  const room = await challenge({}, { seats }, ANA);
  await room.act(ANA, { type: 'seat.take', seatId: idOf(await room.state(), 'Strategy') });
  await room.act(ANA, { type: 'session.start' });
  return room;
}

const TRIO = [
  { name: 'Alpha', model: 'anthropic/claude-a' },
  { name: 'Beta', model: 'openai/gpt-b' },
  { name: 'Gamma', model: 'gemini/gemini-c' },
];

const score = (mark, text) => ({
  ...Object.fromEntries(
    ['correctness', 'coverage', 'actionability', 'risks', 'calibration'].map((one) => [one, mark]),
  ),
  severeIssues: 'none',
  hiddenAssumptions: 'one',
  testability: 'high',
  text,
});

const NOTES = {
  speech: 'Wait, since 4% of invoices are wrong.',
  position: 'B',
  confidence: 'high',
  claims: rated({ 'Wrong invoices drive churn.': 'high' }),
  notes: rated({ 'The error rate is from one month.': 'important' }),
};

/** Beta's draft, as a provider returns it after a search. */
export const citing = (...sources) => ({ text: JSON.stringify(NOTES), sources });

/** Alpha leads. Beta would reject its draft, and Gamma modify it. */
const DEBATE = {
  'draft claude-a': {
    speech: '## Launch\n\nLaunch in March for new customers. Move the rest later.',
    position: 'A',
    confidence: 'medium',
    claims: rated({ 'Metering is ready.': 'low', 'New customers expect it.': 'high' }),
    assumptions: list('Sales can explain it.'),
    weaknesses: list('Two price lists at once.'),
    counterArguments: list('Q3 is not far off.'),
  },
  'draft gpt-b': citing({ url: 'https://example.test/billing', title: 'Billing errors' }),
  'draft gemini-c': {
    speech: 'Launch to ten customers.',
    position: 'A',
    confidence: 'medium',
    claims: rated({ 'Ten are enough to learn from.': 'medium' }),
    alternatives: list('Send shadow invoices first.'),
  },
  triage: (state) => ({
    speech: 'Two would launch, and one would wait.',
    coreAnswer: { rating: 'overlapping' },
    agreed: list('Usage pricing is right in the end.'),
    contested: list('Whether metering is ready.', 'Who goes first.'),
    scores: Object.fromEntries(
      Object.entries({
        Alpha: score('4', 'It alone has a plan for existing customers.'),
        Beta: score('3', 'Sound, but it gives no date.'),
        Gamma: score('2', 'Too thin to act on.'),
      }).map(([name, marks]) => [`seat_${letterOf(state, idOf(state, name))}`, marks]),
    ),
  }),
  'attack gpt-b': {
    speech: 'The draft assumes what it must show.',
    position: 'B',
    issues: [
      { about: 'point_1', text: '4% are wrong.', rating: 'fatal', correction: 'Mend them first.' },
      { text: 'No owner is named.', rating: 'minor', correction: 'Name one.' },
    ],
    call: { rating: 'reject' },
  },
  'attack gemini-c': {
    speech: 'It is too wide.',
    position: 'A',
    issues: [{ text: 'All at once is risky.', rating: 'major', correction: 'Start with ten.' }],
    call: { rating: 'modify' },
  },
  conclusion: (state) => ({
    speech: 'A small launch finds the errors while they are cheap.',
    recommendation: 'Launch in March to ten new customers.',
    option: 'A',
    verdict: { rating: 'modified' },
    rulings: onEach(state, 'attack', 'issues', {
      '4% are wrong.': { rating: 'partly upheld', text: 'Ten invoices can be read by hand.' },
      'No owner is named.': { rating: 'dismissed', text: 'That is for the meeting.' },
      'All at once is risky.': { rating: 'upheld', text: 'Ten it is.' },
    }),
    confidence: { rating: 'contested' },
    uncertain: list('Whether the error rate is falling.'),
  }),
};

export function debate(answers = {}, file = {}, moderator?) {
  const council = { ...FRAMING, protocol: 'debate', seats: TRIO, ...file };
  return sit(council, scripted({ ...DEBATE, ...answers }), moderator);
}

const drafts = (speech, lists) => ({
  speech,
  position: 'A',
  claims: rated({ 'Customers want to pay for use.': 'high' }),
  ...Object.fromEntries(lists.map((name) => [name, list('One.', 'Two.')])),
});

const improves = (speech, from, ...tensions) => {
  return (state) => ({
    speech,
    position: 'A',
    taken: [{ seat: alias(state, from), text: 'The shadow invoice.' }],
    tensions: list(...tensions),
  });
};

const COLLABORATE = {
  'draft claude-a': drafts('Price by outcome.', ['openQuestions', 'wildIdeas']),
  'draft gpt-b': drafts('Price by call.', ['buildingBlocks', 'combinations']),
  'draft gemini-c': drafts('Add one overage fee.', ['reframings', 'whatIfs']),
  'improve claude-a': improves('Price by call, for now.', 'Beta', 'One meter or many.'),
  'improve gpt-b': improves('Price by call, with a cap.', 'Gamma', 'A cap or none.'),
  'improve gemini-c': improves('Keep the overage fee.', 'Alpha'),
  conclusion: (state) => ({
    speech: 'Start with one meter and a cap.',
    recommendation: 'Launch with one meter and a monthly cap.',
    option: 'A',
    combined: list('A cap that doubles as a plan.'),
    calls: onEach(state, 'improve', 'tensions', {
      'One meter or many.': { text: 'One, until it bills cleanly.' },
      'A cap or none.': { text: 'A cap, to spare surprises.' },
    }),
  }),
};

export function collaborate(answers = {}, file = {}, moderator?) {
  const council = { ...FRAMING, protocol: 'collaborate', seats: TRIO, ...file };
  return sit(council, scripted({ ...COLLABORATE, ...answers }), moderator);
}

export function direct(conclusion = { speech: 'Six sevens.', recommendation: '42.' }) {
  const council = { question: 'What is 6 × 7?', protocol: 'auto', model: 'openai/one' };
  return sit(council, scripted({ conclusion }));
}
