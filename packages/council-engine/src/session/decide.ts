import { endUndecided, signDecision } from '../decision/signing';
import { castBallot, closeVote, openVote } from '../decision/voting';
import { writeConclusion } from '../floor/concluding';
import { leaveSeat, startSession, takeSeat } from '../floor/lobby';
import { callOn, conclude, pause, resume, retry } from '../floor/moderating';
import { answerTurn, skipTurn, stopTurn } from '../floor/answering';
import { refusalOf } from './authority';
import type { Command } from './commands';
import type { Draft } from './events';
import type { Person, SessionState } from './state';

/** The events that a person's command leads to. Throws a `Refusal` when it leads to none. */
export function decide(state: SessionState, command: Command, actor: Person, now: Date): Draft[] {
  const refusal = refusalOf(state, actor.id, command.type);
  if (refusal) throw refusal;

  switch (command.type) {
    case 'seat.take':
      return takeSeat(state, command, actor);
    case 'seat.leave':
      return leaveSeat(state, command, actor);
    case 'session.start':
      return startSession(state);
    case 'session.close':
      return endUndecided(state, 'closed-early', command.reason);
    case 'floor.pause':
      return pause(state);
    case 'floor.resume':
      return resume(state);
    case 'floor.call':
      return callOn(state, command);
    case 'floor.conclude':
      return conclude(state);
    case 'turn.answer':
      return answerTurn(state, command, actor);
    case 'turn.skip':
      return skipTurn(state, command, actor);
    case 'turn.stop':
      return stopTurn(state, command);
    case 'turn.retry':
      return retry(state, command);
    case 'conclusion.write':
      return writeConclusion(state, command);
    case 'vote.open':
      return openVote(state, command);
    case 'ballot.cast':
      return castBallot(state, command, actor);
    case 'vote.close':
      return closeVote(state, command);
    case 'decision.sign':
      return signDecision(state, command, now);
    case 'decision.decline':
      return endUndecided(state, 'no-decision', command.reason);
  }
}
