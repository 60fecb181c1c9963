import type { Floor, Script } from '../../floor/floor';
import { planOnRecord } from '../../record/plan';
import { asComputation, wantsSecondRound, type PlanVote } from '../../record/plan-vote';
import { speakers } from '../../session/queries';
import type { TerminationReason } from '../../session/terms';
import { inStages } from '../in-stages';
import type { Protocol } from '../protocol';
import { choose, criticsOf, unrecordedVote } from './choosing';
import { conclude } from './conclusion';
import { critiqueForm, draftForm, revisionForm, secondRoundForm } from './forms';
import { planSetUp } from './set-up';
import { LoggedPlanSettings } from './settings';

const tolerant = true;

/**
 * Each provider drafts several plans, and code chooses one, after a second round if they differ much.
 * Another provider scores it, and a low score earns one revision. No failure holds any of this up.
 */
function* stages(floor: Floor): Script<TerminationReason> {
  const { mode, drafts, reviseThreshold } = LoggedPlanSettings.parse(floor.state.settings);
  const race = mode === 'best-available' || undefined;
  yield* floor.askAll(draftForm, { sealed: true, times: drafts, race, tolerant });
  let vote = yield* holdVote(floor);

  if (wantsSecondRound(vote)) {
    const only = vote.entries.map(({ seatId }) => seatId);
    yield* floor.askAll(secondRoundForm, { sealed: true, only, tolerant });
    vote = yield* holdVote(floor);
  }

  const score = yield* critique(floor, vote);
  if (!vote.winner) return 'Fallback';
  if (score !== undefined && score < reviseThreshold && canSpeak(floor, vote.winner))
    yield* floor.askAll(revisionForm, { only: [vote.winner], tolerant });
  return 'PlanChosen';
}

function* holdVote(floor: Floor): Script<PlanVote> {
  const vote = choose(floor.state);
  yield* floor.record(asComputation(vote));
  return vote;
}

/** Asks one critic after another until one gives a score. */
function* critique(floor: Floor, vote: PlanVote): Script<number | undefined> {
  for (const critic of criticsOf(floor.state, vote)) {
    if (!canSpeak(floor, critic)) continue;
    const answers = yield* floor.askAll(critiqueForm, { only: [critic], tolerant });
    if (answers.length > 0) break;
  }
  return planOnRecord(floor.state)?.critique?.total;
}

const canSpeak = ({ state }: Floor, seatId: string) =>
  speakers(state).some(({ id }) => id === seatId);

export const plan: Protocol = {
  ...planSetUp,
  ...inStages(stages, [draftForm, secondRoundForm, critiqueForm, revisionForm]),
  unrecorded: unrecordedVote,
  compute: conclude,
};
