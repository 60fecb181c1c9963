import { z } from 'zod';
import { CAME_TRUE, HAPPENED, REVIEW_OUTCOMES } from '../follow-up/wording';
import { TERMINATIONS } from '../record/wording';

export const Chart = z.enum([
  'agreement',
  'ballots',
  'differ',
  'changes',
  'floor',
  'minutes',
  'rounds',
  'endings',
  'plans',
  'debates',
  'rules',
  'overrides',
  'outcomes',
  'calibration',
  'dissent',
]);
export type Chart = z.infer<typeof Chart>;

/** The names of the bars, or of the groups of bars, in the order in which they are shown. */
export type Names = Readonly<Record<string, string>>;

interface ChartWords {
  /** What the library calls the sessions behind it. */
  subject: string;
  /** From the widest grouping to the narrowest. */
  levels: readonly Names[];
}

const SIDES = { people: 'People', ai: 'AI' };
const MOMENTS = { opening: 'At the opening', close: 'At the close' };

/** A band goes by the figure at which it starts, and runs up to the next. */
export const BANDS = {
  /** In hundredths. */
  ballots: { 0: 'Under 0.5', 50: '0.5 to 0.75', 75: '0.75 to under 1', 100: 'All alike' },
  minutes: {
    0: 'Under 15 min',
    15: '15 to 30 min',
    30: '30 to 60 min',
    60: '1 to 4 hours',
    240: '4 to 24 hours',
    1440: 'A day or more',
  },
  rounds: { 0: 'None', 1: 'One', 2: 'Two', 3: 'Three', 4: 'Four or five', 6: 'Six or more' },
  calibration: {
    0: 'Under 50%',
    50: '50 to 59%',
    60: '60 to 69%',
    70: '70 to 79%',
    80: '80 to 89%',
    90: '90 to 99%',
  },
} satisfies Record<string, Names>;

export const bandOf = (bands: Names, figure: number): number =>
  Math.max(
    0,
    ...Object.keys(bands).flatMap((from) => (Number(from) <= figure ? Number(from) : [])),
  );

const OUTCOMES = Object.entries(REVIEW_OUTCOMES).map(([id, { name }]) => [id, name] as const);

export const CHARTS = {
  agreement: { subject: 'Agreement measured', levels: [SIDES, MOMENTS] },
  ballots: { subject: 'Agreement in the vote', levels: [SIDES, BANDS.ballots] },
  differ: {
    subject: 'People and AI',
    levels: [
      { ...MOMENTS, vote: 'In the vote' },
      { yes: 'Differed', no: 'Leaned the same way' },
    ],
  },
  changes: {
    subject: 'A change of position',
    levels: [
      SIDES,
      { people: 'After a person', ai: 'After AI', both: 'After both', nobody: 'After nobody' },
    ],
  },
  floor: {
    subject: 'People and AI both spoke',
    levels: [{ seats: 'Seats', turns: 'Turns', words: 'Words' }],
  },
  minutes: { subject: 'Time to a decision', levels: [BANDS.minutes] },
  rounds: { subject: 'Rounds to a decision', levels: [BANDS.rounds] },
  endings: { subject: 'Why it ended', levels: [TERMINATIONS] },
  plans: { subject: 'Plan', levels: [{ yes: 'An entry differed', no: 'All entries agreed' }] },
  debates: {
    subject: 'Debate’s verdict',
    levels: [
      {
        agreed: 'Drafts agreed',
        survived: 'Survived',
        modified: 'Modified',
        overturned: 'Overturned',
        none: 'No verdict',
      },
    ],
  },
  /** Its groups are rules, which each session names. */
  rules: { subject: 'Rule', levels: [{}, { yes: 'Fired', no: 'Passed' }] },
  overrides: {
    subject: 'Signed',
    levels: [
      {
        carried: 'With the vote',
        blocker: 'Over a blocker',
        override: 'Override',
        advice: 'With no voters',
      },
    ],
  },
  outcomes: {
    subject: 'Outcome',
    levels: [{ ...Object.fromEntries(OUTCOMES), unreviewed: 'Not reviewed yet' }],
  },
  calibration: {
    subject: 'The decider’s confidence in the expected result',
    levels: [BANDS.calibration, { yes: HAPPENED.yes, no: HAPPENED.no }],
  },
  dissent: { subject: 'An objection', levels: [{ ...SIDES, rules: 'Rule seats' }, CAME_TRUE] },
} as const satisfies Record<Chart, ChartWords>;

/** Between the subject and each name, in a mark's label. */
export const LABEL_SEPARATOR = ' · ';

/** A group, where the chart has groups, and then a bar. */
export type Path = readonly (string | number)[];

/** The name by which the library finds the sessions in a bar: `debates:overturned`. */
export const markOf = (chart: Chart | 'called' | 'failed', ...path: Path): string =>
  `${chart}:${path.join('/')}`;

/** Reads each rule that fired back out of its bar's mark and label. */
export function firedRules(bars: readonly { mark: string; label: string | null }[]) {
  return bars.flatMap(({ mark, label }) => {
    const id = /^rules:(.+)\/yes$/.exec(mark)?.[1];
    const name = label?.split(LABEL_SEPARATOR).slice(1, -1).join(LABEL_SEPARATOR);
    return id && name ? { id, name } : [];
  });
}
