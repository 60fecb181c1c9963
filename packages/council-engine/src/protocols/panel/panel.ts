import type { Floor, Script } from '../../floor/floor';
import { calledSpeaker, nextInOrder, roundIsOver, turnsThisRound } from '../../floor/turn-order';
import { roundsRemain } from '../../session/queries';
import type { TerminationReason } from '../../session/terms';
import type { Protocol } from '../protocol';
import { consultAiModerator, directedSpeaker } from './directing';
import { pickForm } from './pick-form';
import { EXPERT_PANEL } from './presets';
import { needsModerator, PanelSettings } from './settings';
import { speechForm } from './speech-form';
import { conditionMet } from './termination';

/** Seats speak one at a time and build on each other, until a condition is met or the rounds run out. */
function* deliberate(floor: Floor): Script<TerminationReason> {
  const directed = floor.state.settings.turnStrategy === 'moderator-directed';

  while (roundsRemain(floor.state)) {
    const pick = yield* consultAiModerator(floor);
    if (pick?.conclude) {
      if (yield* floor.closesOn('ModeratorDecision')) return 'ModeratorDecision';
      if (!pick.seat) continue;
    }

    const turn = yield* floor.ask(
      speechForm,
      (state) =>
        calledSpeaker(state) ?? (directed ? directedSpeaker(state, pick) : nextInOrder(state)),
    );

    const silent = turnsThisRound(floor.state).every(({ status }) => status !== 'answered');
    if (silent && roundIsOver(floor.state)) yield* floor.waitForModerator({ reason: 'no-answers' });

    if (roundIsOver(floor.state)) {
      yield* floor.completeRound();
      if (silent && floor.givesUp()) return 'NoAnswers';
    }

    const condition = conditionMet(floor.state, turn);
    if (condition && (yield* floor.closesOn(condition))) return condition;
  }
  return 'MaxRounds';
}

export const panel: Protocol = {
  id: 'panel',
  version: 1,
  settings: PanelSettings,
  defaultSeats: EXPERT_PANEL.seats,
  needsModerator,
  forms: [speechForm, pickForm],
  deliberate,
};
