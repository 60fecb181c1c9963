import type { Floor } from '../../floor/floor';
import { type Script } from '../../floor/floor';
import type { TerminationReason } from '../../session/terms';
import { inStages, leftBehind, tooFew } from '../in-stages';
import type { Protocol } from '../protocol';
import { attackForm } from './attack-form';
import { draftForm } from './draft-form';
import { debateSetUp } from './set-up';
import { leaderOf } from './triage';
import { triageForm } from './triage-form';
import { verdictForm } from './verdict-form';

/** Seats draft apart and the chair compares the drafts. Unless they agree, the rest attack the leader. */
function* stages(floor: Floor): Script<TerminationReason> {
  const drafts = yield* floor.askAll(draftForm, { sealed: true });
  const shortfall = tooFew(floor, drafts);
  if (shortfall) return shortfall;

  const triage = yield* floor.askOfficer('chair', triageForm);
  if (!triage) return 'NoChair';
  const leader = leaderOf(floor.state);
  if (!leader) return 'DraftsAgreed';

  yield* floor.askAll(attackForm, { except: [leader.seatId, ...leftBehind(floor.state, 'draft')] });
  return 'Completed';
}

export const debate: Protocol = {
  ...debateSetUp,
  ...inStages(stages, [draftForm, triageForm, attackForm]),
  conclusion: verdictForm,
};
