import type { BlockContent } from 'mdast';
import { formatCount } from '../input/text';
import { PROVIDER_NAMES } from '../models/model';
import {
  describeAuthor,
  planOnRecord,
  stepNumbers,
  stepsIn,
  TOP_MARK,
  TOP_SCORE,
  type PlanRecord,
  type Step,
} from '../record/plan';
import { FIGURE_NAMES, figuresOf, planVotes, verdictOn, type PlanVote } from '../record/plan-vote';
import { describeCost, spendByProvider } from '../record/spend';
import { titleOfTurn } from '../record/wording';
import { turnOf } from '../session/queries';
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

export function steps(state: SessionState): BlockContent[] {
  const record = planOnRecord(state);
  const listed = stepList(stepsIn(state.conclusion));
  if (!record || listed.length === 0) return [];
  return section('Steps', [...listed, paragraph(emphasis(describeAuthor(state, record)))]);
}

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
  const rows = vote.entries.map((entry) => {
    const { seatId, turnId, drafts } = entry;
    const turn = turnOf(state, turnId);
    return [
      describeSeat(state, seatId, turn.holder),
      titleOfTurn(state, turn),
      String(drafts.length),
      ...figuresOf(vote, entry),
      verdictOn(state, vote, seatId),
    ];
  });
  const header = [
    'Seat',
    'Entry',
    'Valid drafts',
    ...FIGURE_NAMES.map((name) => `Like ${name.toLowerCase()}`),
    'Result',
  ];
  return subsection(vote.round > 1 ? 'The plans compared again' : 'The plans compared', [
    table([header, ...rows]),
  ]);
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
