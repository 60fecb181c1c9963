import { LIMITS, PROTOCOLS, shippedSet, type CouncilFileInput } from '@council/engine';

/** One session to hold on each endpoint. */
export interface Trial {
  name: string;
  council: CouncilFileInput;
}

const FRAMING = {
  question: 'Should our team move to the newest Node.js LTS release this quarter?',
  brief: 'We are six engineers with one web service. It runs on Node.js 20, and has good tests.',
  options: ['Move this quarter', 'Wait'],
};

/** Past what Challenge's seats may be told, so that the chair has to condense it. */
const LONG_BRIEF = Array.from(
  { length: LIMITS.contextWords / 10 },
  (_, week) => `In week ${week + 1} we deployed ${(week % 4) + 2} times, with no outage.`,
).reduce((brief, line) => `${brief} ${line}`, FRAMING.brief);

const [SUPPLIER] = shippedSet('back-office')?.scenarios ?? [];

const trial = (name: string, council: Partial<CouncilFileInput>): Trial => ({
  name,
  council: { ...FRAMING, ...council },
});

/** Each is set up to ask for as many of its protocol's forms as it can, in few calls. */
const TAILORED: readonly Trial[] = [
  trial('panel', {
    protocol: 'panel',
    settings: { maxRounds: 1, turnStrategy: 'moderator-directed' },
    meeting: { openings: true },
  }),
  trial('debate', { protocol: 'debate' }),
  trial('debate-search', { protocol: 'debate', settings: { webSearch: true } }),
  trial('challenge', {
    protocol: 'challenge',
    brief: LONG_BRIEF,
    settings: { seats: ['logic', 'red-team', 'pragmatist'] },
  }),
  trial('challenge-quick', { protocol: 'challenge', settings: { depth: 'quick', panel: 'full' } }),
  trial('review', { protocol: 'review', question: SUPPLIER?.question, brief: SUPPLIER?.brief }),
  // Given facts are sure to fire rules, which a model then has to explain.
  trial('review-facts', {
    protocol: 'review',
    question: SUPPLIER?.question,
    brief: '',
    facts: SUPPLIER?.facts,
  }),
  // Two seats on the one model, and thresholds that few plans meet, to reach the later phases.
  trial('plan', {
    protocol: 'plan',
    question: 'How do we move to the newest Node.js LTS release this quarter?',
    options: [],
    seats: [{ name: 'First' }, { name: 'Second' }],
    settings: { drafts: 1, similarityThreshold: 1, reviseThreshold: 25 },
  }),
];

/** Any other protocol is tried as it ships. */
export const TRIALS: readonly Trial[] = PROTOCOLS.flatMap(({ id }) => {
  const own = TAILORED.filter(({ council }) => council.protocol === id);
  return own.length > 0 ? own : trial(id, { protocol: id });
});
