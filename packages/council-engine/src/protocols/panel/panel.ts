import type { Floor, Script } from '../../floor/floor';
import { nextSpeaker, roundIsOver } from '../../floor/turn-order';
import { roundsRemain } from '../../session/queries';
import type { TerminationReason } from '../../session/terms';
import type { Protocol } from '../protocol';
import { awaitsPick, consultAiModerator } from './directing';
import { pickForm } from './pick-form';
import { panelSetUp } from './set-up';
import { speechForm } from './speech-form';
import { conditionMet } from './termination';

/** Seats speak one at a time and build on each other, until a condition is met or the rounds run out. */
function* deliberate(floor: Floor): Script<TerminationReason> {
  while (roundsRemain(floor.state)) {
    const wouldConclude = yield* consultAiModerator(floor);
    if (wouldConclude && (yield* floor.closesOn('ModeratorDecision'))) return 'ModeratorDecision';

    const turn = yield* floor.ask(speechForm, {
      who: nextSpeaker,
      unless: (state) => roundIsOver(state) || awaitsPick(state),
    });
    if (!(yield* floor.endRound())) return 'NoAnswers';

    const condition = turn && conditionMet(floor.state, turn);
    if (condition && (yield* floor.closesOn(condition))) return condition;
  }
  return 'MaxRounds';
}

export const panel: Protocol = { ...panelSetUp, forms: [speechForm, pickForm], deliberate };
