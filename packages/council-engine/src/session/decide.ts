import { endUndecided, signDecision, takeUp } from '../decision/signing';
import { castBallot, closeVote, openVote } from '../decision/voting';
import { answerTurn, skipTurn, stopTurn } from '../floor/answering';
import { callOn, overrule } from '../floor/calling';
import { conclude, writeConclusion } from '../floor/concluding';
import * as moderating from '../floor/moderating';
import { addOption, mergeOptions } from '../floor/options';
import { askQuestion, dismissQuestion, putQuestion } from '../floor/questions';
import { makeRemark, setHand, withdrawPosition } from '../floor/remarks';
import { replaceModel, retry, standIn } from '../floor/retrying';
import { closeStage, editContext } from '../floor/stages';
import { extendTimer, setClock, setTimer } from '../floor/timers';
import { addAction, updateAction } from '../follow-up/actions';
import { reviewOutcome } from '../follow-up/reviewing';
import { setTags } from '../follow-up/tags';
import { checkModels } from '../lobby/checks';
import { fileOpening } from '../lobby/openings';
import { reframe, setRule } from '../lobby/reframing';
import { openDiscussion, revealAi, startSession } from '../lobby/starting';
import { setCap } from '../models/caps';
import { stateFacts } from '../rule-seats/stating';
import { admit, knock, removePerson, turnAway } from '../seating/door';
import { handOver, takeOver } from '../seating/offices';
import { returnSeat } from '../seating/returning';
import { addSeat, moveSeat, muteSeat, removeSeat } from '../seating/seats';
import { giveSeat, leaveSeat, takeSeat } from '../seating/taking';
import { refusalOf } from './authority';
import type { Command, CommandOf } from './commands';
import type { Draft } from './events';
import type { Occasion } from './occasion';
import type { SessionState } from './state';

type Handlers = {
  [T in Command['type']]: (
    state: SessionState,
    command: CommandOf<T>,
    occasion: Occasion,
  ) => Draft[];
};

const HANDLERS: Handlers = {
  'session.reframe': reframe,
  'rule.set': setRule,
  'models.check': checkModels,
  'seat.take': takeSeat,
  'seat.leave': leaveSeat,
  'opening.file': fileOpening,
  'session.start': startSession,
  'openings.reveal': revealAi,
  'discussion.open': openDiscussion,

  'seat.add': addSeat,
  'seat.give': giveSeat,
  'seat.return': returnSeat,
  'seat.replace': replaceModel,
  'seat.move': moveSeat,
  'seat.mute': muteSeat,
  'seat.remove': removeSeat,
  'person.knock': knock,
  'person.admit': admit,
  'person.turn-away': turnAway,
  'person.remove': removePerson,
  'office.hand': handOver,
  'office.take': takeOver,

  'floor.pause': moderating.pause,
  'floor.resume': moderating.resume,
  'floor.advance': moderating.advance,
  'floor.call': callOn,
  'floor.overrule': overrule,
  'seat.skip': moderating.skipSeat,
  'floor.close': moderating.closeFloor,
  'floor.interject': moderating.interject,
  'floor.conclude': conclude,
  'stage.close': closeStage,
  'context.edit': editContext,
  'round.add': moderating.addRound,
  'option.add': addOption,
  'option.merge': mergeOptions,
  'pace.set': moderating.setPace,
  'clock.set': setClock,
  'timer.set': setTimer,
  'timer.extend': extendTimer,
  'cap.set': setCap,

  'hand.set': setHand,
  'remark.make': makeRemark,
  'position.withdraw': withdrawPosition,
  'facts.state': stateFacts,
  'question.ask': askQuestion,
  'question.put': putQuestion,
  'question.dismiss': dismissQuestion,
  'turn.answer': answerTurn,
  'turn.skip': skipTurn,
  'turn.stop': stopTurn,
  'turn.retry': retry,
  'turn.stand-in': standIn,

  'conclusion.write': writeConclusion,
  'vote.open': openVote,
  'ballot.cast': castBallot,
  'vote.close': closeVote,
  'decision.sign': signDecision,
  'decision.decline': (state, { reason }) => endUndecided(state, 'no-decision', reason),
  'session.close': (state, { reason }) => endUndecided(state, 'closed-early', reason),
  'session.take-up': takeUp,

  'action.add': addAction,
  'action.update': updateAction,
  'outcome.review': reviewOutcome,
  'tags.set': setTags,
};

/** The events that a person's command leads to. Throws a `Refusal` when it leads to none. */
export function decide<T extends Command['type']>(
  state: SessionState,
  command: CommandOf<T> & { type: T },
  occasion: Occasion,
): Draft[] {
  const refusal = refusalOf(state, occasion.actor.id, command.type);
  if (refusal) throw refusal;
  const handle: Handlers[T] = HANDLERS[command.type];
  return handle(state, command, occasion);
}
