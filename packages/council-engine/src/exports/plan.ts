import type { BlockContent } from 'mdast';
import { formatCount } from '../input/text';
import { PROVIDER_NAMES } from '../models/model';
import {
  planOnRecord,
  stepNumbers,
  stepsIn,
  TOP_MARK,
  TOP_SCORE,
  type PlanRecord,
  type Step,
} from '../record/plan';
import { formatSimilarity, planVotes, verdictOn, type PlanVote } from '../record/plan-vote';
import { describeCost, spendByProvider } from '../record/spend';
import { titleOfTurn } from '../record/wording';
import { seatName, turnOf } from '../session/queries';
import type { SessionState } from '../session/state';
import { emphasis, item, paragraph, section, strong, subsection, table } from './nodes';
import { describeSeat } from './speakers';
import { speech, worded } from './speech';

export function stepList(steps: readonly Step[]): BlockContent[] {
  const children = steps.map(({ title, description, role, dependsOn }) => {
    const after = dependsOn.length > 0 ? `, after ${stepNumbers(dependsOn)}` : '';
    return item(worded([strong(title), ' ', emphasis(`(${role}${after})`), ' '], description));
  });
  return children.length > 0 ? [{ type: 'list', ordered: true, spread: false, children }] : [];
}

export const steps = ({ conclusion }: SessionState): BlockContent[] =>
  section('Steps', stepList(stepsIn(conclusion)));

/** How a plan was chosen and scored, and what each provider's part in that cost. */
export function planChoice(state: SessionState): BlockContent[] {
  const record = planOnRecord(state);
  if (!record) return [];
  return section('How the plan was chosen', [
    ...planVotes(state).flatMap((vote) => voteTable(state, vote)),
    ...scores(state, record),
    ...subsection('Spend by provider', spend(state)),
  ]);
}

function voteTable(state: SessionState, vote: PlanVote): BlockContent[] {
  if (vote.entries.length === 0) return [];
  const rows = vote.entries.map(({ seatId, turnId, drafts, consistency, mean }) => {
    const turn = turnOf(state, turnId);
    return [
      describeSeat(state, seatId, turn.holder),
      titleOfTurn(state, turn),
      String(drafts.length),
      formatSimilarity(drafts.length > 1 ? consistency : null),
      formatSimilarity(mean),
      verdictOn(vote, seatId),
    ];
  });
  const header = ['Seat', 'Entry', 'Valid drafts', 'Like its own', 'Like the others', 'Result'];
  return subsection(vote.round > 1 ? 'The second vote' : 'The vote', [table([header, ...rows])]);
}

function scores(state: SessionState, { critique, revision }: PlanRecord): BlockContent[] {
  if (!critique) return [];
  const { turn, scores: axes, total } = critique;
  return subsection(revision ? 'Scores before the revision' : 'Scores', [
    table([
      [...axes.map(({ label }) => label), 'Total'],
      [...axes.map(({ score }) => `${score} of ${TOP_MARK}`), `${total} of ${TOP_SCORE}`],
    ]),
    ...(turn.speech
      ? [paragraph(`${describeSeat(state, turn.seatId, turn.holder)} wrote:`), speech(turn.speech)]
      : []),
  ]);
}

function spend(state: SessionState): BlockContent[] {
  const rows = spendByProvider(state).map(({ key, spend: spent }) => [
    PROVIDER_NAMES[key],
    String(spent.calls),
    formatCount(spent.inputTokens + spent.outputTokens),
    describeCost(spent),
  ]);
  return rows.length > 0 ? [table([['Provider', 'Calls', 'Tokens', 'Cost'], ...rows])] : [];
}

/** For the transcript, whose field names are a public contract. Steps go by their numbers, from 1. */
export function planInTranscript(state: SessionState) {
  const record = planOnRecord(state);
  if (!record || !state.conclusion) return undefined;
  const { vote, entry, critique, revision } = record;
  const name = (seatId: string) => seatName(state, seatId);
  const scored = critique && {
    critic: name(critique.turn.seatId),
    total: critique.total,
    ...Object.fromEntries(
      critique.scores.map(({ label, score }) => [label.toLowerCase().replace(' ', '_'), score]),
    ),
  };
  return {
    summary: state.conclusion.recommendation,
    steps: stepsIn(state.conclusion).map(({ dependsOn, ...step }, index) => {
      return { number: index + 1, ...step, depends_on: dependsOn.map((at) => at + 1) };
    }),
    fallback: !entry,
    mode: vote.mode,
    winner: vote.winner && name(vote.winner),
    mean_similarity: vote.mean,
    second_round: vote.round > 1,
    dissenters: vote.dissenters.map(name),
    outliers: vote.outliers.map(name),
    revised: revision !== undefined,
    scores: (!revision && scored) || null,
    ...(revision && { scores_before_revision: scored }),
  };
}
