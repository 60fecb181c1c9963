import {
  answersIn,
  confidenceOf,
  pointsMade,
  standingOption,
  type Made,
} from '../../session/queries';
import type { Point, Section } from '../../session/sections';
import { noteOf, pointsIn, ratingIn, type Sectioned } from '../../session/sections';
import type { SessionState } from '../../session/state';
import type { Turn } from '../../session/turn';

/** The chair only reports what it finds. The path and the leader are worked out here. */

export const MERITS = {
  correctness: 'Correctness and evidence',
  coverage: 'Coverage of the constraints',
  actionability: 'Actionability',
  risks: 'Risks resolved',
  calibration: 'Well-placed confidence',
};
export const MARKS = ['1', '2', '3', '4', '5'];

const AMOUNTS = ['none', 'one', 'a few', 'many'];

/** In the order in which they apply, each with its choices from best to worst. */
export const TIE_BREAKS = [
  { name: 'severeIssues', label: 'Severe issues', choices: AMOUNTS, edge: 'fewer severe issues' },
  {
    name: 'hiddenAssumptions',
    label: 'Hidden assumptions',
    choices: AMOUNTS,
    edge: 'fewer hidden assumptions',
  },
  {
    name: 'testability',
    label: 'Testability',
    choices: ['high', 'medium', 'low'],
    edge: 'more testable advice',
  },
];

const total = (score: Point) =>
  Object.keys(MERITS).reduce((sum, merit) => sum + Number(noteOf(score, merit)), 0);

function firstDifference(a: Point, b: Point) {
  return TIE_BREAKS.map(({ name, choices, edge }) => {
    const rank = (score: Point) => choices.indexOf(noteOf(score, name) ?? '');
    return { edge, gap: rank(a) - rank(b) };
  }).find(({ gap }) => gap !== 0);
}

function leaderBy(scores: readonly Point[]): Point[] {
  const [first, second] = scores.toSorted(
    (a, b) => total(b) - total(a) || (firstDifference(a, b)?.gap ?? 0),
  );
  if (!first || !second) return [];
  const marks = `${total(first)} of ${Object.keys(MERITS).length * MARKS.length}`;
  const edge = firstDifference(first, second)?.edge;
  const tie = edge ? `with ${edge}` : 'and on every tie-break, so it was drawn by lot';
  const why =
    total(first) > total(second)
      ? `Scored highest: ${marks}, against ${total(second)}.`
      : `Level at ${marks}, ${tie}.`;
  return [{ seatId: first.seatId, text: `${why} ${first.text ?? ''}` }];
}

/** A draft that rates no claim counts once, by how sure its author is. */
function isMostlySure(drafts: readonly Turn[]): boolean {
  const ratings = drafts.flatMap((draft) => {
    const claims = pointsIn(draft, 'claims');
    return claims.length > 0 ? claims.map((claim) => claim.rating) : (confidenceOf(draft) ?? []);
  });
  return ratings.filter((one) => one === 'high').length > ratings.length / 2;
}

export const criticalNotes = (drafts: readonly Turn[]): Made[] =>
  pointsMade(drafts, 'notes').filter(({ point }) => point.rating === 'critical');

function consensusOf(findings: Sectioned, state: SessionState): Point {
  const drafts = answersIn(state, 'draft');
  const backed = drafts.flatMap(({ position }) =>
    position ? standingOption(state, position.optionId) : [],
  );
  const core = ratingIn(findings, 'coreAnswer');
  if (core === 'different')
    return {
      rating: 'none',
      text: 'The drafts give different answers, so everything is open to attack.',
    };

  const lacking = [
    core !== 'same' && 'the answers only overlap',
    new Set(backed).size > 1 && 'they back different options',
    (pointsIn(findings, 'fatal').length > 0 || criticalNotes(drafts).length > 0) &&
      'a critical or fatal flaw was flagged',
    pointsIn(findings, 'contradictions').length > 0 && 'they contradict each other on a key claim',
    !isMostlySure(drafts) && 'their confidence is not mostly high',
  ].filter((reason) => reason !== false);
  return lacking.length === 0
    ? {
        rating: 'full',
        text: 'The drafts give one answer, with high confidence and no flaw flagged, so nothing is attacked.',
      }
    : {
        rating: 'partial',
        text: `The drafts share ground, but ${new Intl.ListFormat('en-GB').format(lacking)}. Only what is contested is attacked.`,
      };
}

export const agreeFully = (findings: Sectioned, state: SessionState): boolean =>
  consensusOf(findings, state).rating === 'full';

/** Whether the drafts themselves leave full consensus open, for the chair to find or not. */
export const mayAgreeFully = (state: SessionState): boolean =>
  agreeFully(
    { sections: [{ name: 'coreAnswer', title: '', points: [{ rating: 'same' }] }] },
    state,
  );

/** Puts the path first, then the leader unless there is to be no attack. A person names the leader outright. */
export function settleTriage(sections: Section[], state: SessionState): Section[] {
  const consensus = consensusOf({ sections }, state);
  const leader = [
    ...pointsIn({ sections }, 'leader'),
    ...leaderBy(pointsIn({ sections }, 'scores')),
  ];
  return [
    { name: 'consensus', title: 'Consensus', points: [consensus] },
    ...(consensus.rating === 'full'
      ? []
      : [{ name: 'leader', title: 'Leading draft', points: leader }]),
    ...sections.filter(({ name }) => name !== 'leader'),
  ];
}

export const triageOf = (state: SessionState): Turn | undefined => answersIn(state, 'triage')[0];

export function leaderOf(state: SessionState): Turn | undefined {
  const [leader] = pointsIn(triageOf(state), 'leader');
  return answersIn(state, 'draft').find(({ seatId }) => seatId === leader?.seatId);
}
