import { seatsHeldBy } from '../../decision/voters';
import type { Floor } from '../../floor/floor';
import { type Script } from '../../floor/floor';
import type { Form } from '../../floor/form';
import { LIMITS } from '../../input/limits';
import { countWords } from '../../input/words';
import { isStaffed, roster, wholeBrief } from '../../session/queries';
import { pointsIn } from '../../session/sections';
import type { TerminationReason } from '../../session/terms';
import type { Turn } from '../../session/turn';
import { inStages, leftBehind, tooFew } from '../in-stages';
import type { Protocol } from '../protocol';
import { groundingForm, recheckForm } from './grounding';
import { intakeForm } from './intake-form';
import { challengeForm, respondForm, reviseForm } from './seat-forms';
import { challengeSetUp } from './set-up';
import { isOneCall, isQuick, synthesisForm } from './synthesis-form';

const MANY_FLAGS = 3;

/** Seats answer apart, challenge one another and revise. What they claim is checked against the context. */
function* stages(floor: Floor): Script<TerminationReason> {
  if (isQuick(floor.state)) return yield* quick(floor);

  yield* intake(floor);
  const shortfall = tooFew(floor, yield* respond(floor));
  if (shortfall) return shortfall;

  yield* floor.askAll(challengeForm, { except: leftBehind(floor.state, 'respond') });
  yield* floor.askAll(reviseForm, { except: leftBehind(floor.state, 'respond') });
  yield* check(floor, recheckForm);
  return 'Completed';
}

/** A model in the chair writes the models' takes along with the synthesis. Anyone else gives their own. */
function* quick(floor: Floor): Script<TerminationReason> {
  const manner = { title: 'Respond', sealed: true } as const;
  if (!isOneCall(floor.state))
    return tooFew(floor, yield* floor.askAll(respondForm, manner)) ?? 'Completed';

  const except = seatsHeldBy(floor.state, 'model');
  if (except.length < roster(floor.state).length)
    yield* floor.askAll(respondForm, { ...manner, except });
  return 'OneCall';
}

function* intake(floor: Floor): Script {
  if (countWords(wholeBrief(floor.state)) <= LIMITS.contextWords) {
    return yield* floor.setContext({ source: 'brief' });
  }
  const turn = isStaffed(floor.state, 'chair')
    ? yield* floor.askOfficer('chair', intakeForm)
    : undefined;
  yield* floor.setContext({ source: turn ? 'chair' : 'excerpt', turnId: turn?.id });
  if (turn?.holder.kind !== 'person') yield* floor.waitForModerator({ reason: 'context' });
}

/** Many flags suggest a thin context. If the moderator then improves it, the seats answer again. */
function* respond(floor: Floor): Script<Turn[]> {
  for (;;) {
    const { context } = floor.state;
    const responses = yield* floor.askAll(respondForm, { sealed: true });
    const flags = responses.length > 0 ? yield* check(floor, groundingForm) : 0;
    if (flags < Math.max(MANY_FLAGS, responses.length)) return responses;

    yield* floor.waitForModerator({ reason: 'many-flags' });
    if (floor.state.context === context) return responses;
  }
}

function* check(floor: Floor, form: Form): Script<number> {
  const turn = isStaffed(floor.state, 'checker')
    ? yield* floor.askOfficer('checker', form)
    : undefined;
  return pointsIn(turn, 'flags').length;
}

export const challenge: Protocol = {
  ...challengeSetUp,
  ...inStages(stages, [
    intakeForm,
    respondForm,
    groundingForm,
    challengeForm,
    reviseForm,
    recheckForm,
  ]),
  conclusion: synthesisForm,
};
