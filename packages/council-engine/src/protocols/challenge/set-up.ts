import { filledBy, inheriting, listedSeats, modelsOf } from '../../council/casting';
import type { SeatSpec } from '../../council/seat-spec';
import type { Problem } from '../../input/problems';
import type { Cast, CastSeat, Lineup, SetUp, Supply } from '../set-up';
import { NO_ROUNDS } from '../settings';
import { CHALLENGE_PRESETS } from './presets';
import { LENS_IDS, LENSES, lensNamed, PANELS, suggestPanel } from './seats';
import { ChallengeSettings, FIELDS } from './settings';
import { readShorthands } from './shorthands';
import { workload } from './workload';

const STAGES = [
  { name: 'intake', title: 'Intake' },
  { name: 'respond', title: 'Respond' },
  { name: 'grounding', title: 'Grounding check' },
  { name: 'challenge', title: 'Challenge' },
  { name: 'revise', title: 'Revise' },
  { name: 'recheck', title: 'Second grounding check' },
];

export const challengeSetUp: SetUp<ChallengeSettings> = {
  id: 'challenge',
  version: 1,
  name: 'Challenge',
  description: 'Many lenses test a high-stakes call.',
  calls: '3 calls a seat, + 3',
  presets: CHALLENGE_PRESETS,
  fields: FIELDS,
  seatsFollowQuestion: true,
  settings: ChallengeSettings,
  hasChecker: true,
  read: readShorthands,
  problems,
  cast,
  notes,
  workload,
  settle: (settings, question) => ({
    ...NO_ROUNDS,
    ...settings,
    panel: settings.panel ?? suggestPanel(question),
  }),
  outline: ({ depth }) => ({
    stages: depth === 'quick' ? [] : STAGES,
    conclusion: 'Synthesis',
    fewestSeats: 1,
  }),
};

function cast(lineup: Lineup<ChallengeSettings>, supply: Supply): Cast {
  const { question, settings, model, checker = {} } = lineup;
  const listed = listedSeats(lineup);
  // No text goes to a provider that a file with seats of its own did not name.
  const { cheapest, standard, strongest } = (!listed && supply.tiers) || {};
  const tier = settings.depth === 'deep' ? (strongest ?? standard) : standard;

  const lenses = settings.seats ?? PANELS[settings.panel ?? suggestPanel(question)];
  const seats =
    listed?.map(withLens) ??
    lenses.map((part) => filledBy<CastSeat>({ ...LENSES[part], part }, model, tier));
  const chair = filledBy(lineup.chair, model, ...modelsOf(seats));

  if (settings.depth !== 'quick')
    return {
      seats,
      chair,
      checker: filledBy(checker, model, cheapest, ...modelsOf([chair, ...seats])),
    };
  if (chair.person) return { seats, chair };

  // One model writes every take, so no other is named as holding a seat.
  return {
    seats: seats.map((seat) => (seat.person ? seat : { ...seat, model: chair.model })),
    chair,
  };
}

/** Where the depth and the models that a council names pull apart. */
function notes({ chair }: Cast, { tiers }: Supply, lineup: Lineup<ChallengeSettings>): string[] {
  const { depth } = lineup.settings;
  const named = lineup.seats ? modelsOf(listedSeats(lineup) ?? []) : modelsOf([lineup]);
  const strongest = tiers?.strongest;
  if (depth === 'deep' && strongest && named.some((model) => model !== strongest))
    return [`Deep does not replace the models that are named. The strongest is ${strongest}.`];
  if (depth === 'quick' && chair.person)
    return ['With a person in the chair, each AI seat gives its own take, in a call of its own.'];
  if (depth === 'quick' && chair.model && named.some((model) => model !== chair.model))
    return [`Quick is one call, so the chair’s model writes every take: ${chair.model}.`];
  return [];
}

function withLens(seat: SeatSpec): CastSeat {
  const part = lensNamed(seat.name);
  return part ? { ...inheriting(seat, LENSES[part]), part } : seat;
}

function problems({ seats, settings }: Lineup<ChallengeSettings>): Problem[] {
  const found = (seats ?? []).flatMap(({ name, charter, person }, at, all) => {
    const field = `seats[${at}].name`;
    const lens = lensNamed(name);
    if (lens && all.slice(0, at).some((earlier) => lensNamed(earlier.name) === lens))
      return { field, message: `“${name}” is listed twice` };
    const message = `“${name}” is not one of ${LENS_IDS.join(', ')}; give it a charter to make it a lens of your own`;
    return lens || charter || person ? [] : { field, message };
  });
  if (seats && settings.seats) {
    const message =
      'are listed here, so neither “settings.seats” nor “seats=” can also choose them';
    found.push({ field: 'seats', message });
  }
  return found;
}
