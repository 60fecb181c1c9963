import type { StoredEvent } from '../log/stored-event';
import type { SessionEvent } from '../session/events';
import { evolve } from '../session/evolve';
import { isContribution, openStage, personName, seatName, turnOf } from '../session/queries';
import { readEvents } from '../session/read-event';
import { blankState, type SessionState } from '../session/state';
import { isForTheRoom } from '../session/visibility';
import { statusOf } from './status';
import { whyUnanswered } from './wording';

/** A moment at which the room had something new to see. */
export interface ReplayStep {
  seq: number;
  at: string;
  type: SessionEvent['type'];
  caption: string;
  /** The turn or the remark that it is about. */
  statementId?: string;
  /** The rule seat whose check it is. */
  checkerId?: string;
}

type Told = Pick<ReplayStep, 'caption' | 'statementId' | 'checkerId'>;

function tellTurn(state: SessionState, turnId: string): Told | undefined {
  const turn = turnOf(state, turnId);
  if (turn.stage === undefined && !isContribution(turn)) return undefined;
  const why = whyUnanswered(turn);
  const did = why ? `gave no answer: ${why}` : turn.sealed ? 'answered, under seal' : 'answered';
  return { caption: `${seatName(state, turn.seatId)} ${did}.`, statementId: turn.id };
}

/** `state` is the one after the event. */
function tell(state: SessionState, event: SessionEvent): Told | string | undefined {
  switch (event.type) {
    case 'session.started':
      return 'The session started.';
    case 'openings.revealed': {
      const { side, turnIds } = event.data;
      if (turnIds.length === 0) return undefined;
      return `${side === 'people' ? 'People’s' : 'The AI seats’'} openings were revealed.`;
    }
    case 'stage.opened':
      return `A phase began: ${openStage(state)?.title}.`;
    case 'stage.closed':
      return event.data.reveals && 'The sealed answers were revealed.';
    case 'turn.answered':
    case 'turn.ended':
      return tellTurn(state, event.data.turnId);
    case 'remark.made': {
      const did = event.data.withdraws ? 'withdrew their position' : 'made a remark';
      const caption = `${seatName(state, event.data.seatId)} ${did}.`;
      return { caption, statementId: state.remarks.at(-1)?.id };
    }
    case 'floor.interjected':
      return `${personName(state, event.by)} spoke as the moderator.`;
    case 'rules.checked': {
      const { seatId } = event.data;
      return { caption: `${seatName(state, seatId)} checked its rules.`, checkerId: seatId };
    }
    case 'conclusion.reached':
      return 'A conclusion was reached.';
    case 'vote.opened':
      return 'The vote opened.';
    case 'vote.closed':
      return 'The vote closed, and its ballots were revealed.';
    case 'decision.signed':
    case 'session.ended':
      return statusOf(state).statement;
    default:
      return undefined;
  }
}

/** A session step by step from its start, as the whole room saw it. */
export function replayOf(sessionId: string, log: readonly StoredEvent[]) {
  // Read whole, since what a redaction leaves of a passage is stored later than the passage.
  const events = readEvents(log);
  const blank = blankState(sessionId);

  const steps: ReplayStep[] = [];
  let state = blank;
  for (const event of events) {
    state = evolve(state, event);
    const told = state.startedAt && tell(state, event);
    if (!told) continue;
    const { seq, at, type } = event;
    steps.push({ seq, at, type, ...(typeof told === 'string' ? { caption: told } : told) });
  }

  /** The log holds all that was ever revealed, so what was still sealed then is taken out again. */
  function stateAt({ seq }: Pick<ReplayStep, 'seq'>): SessionState {
    const soFar = events.filter((event) => event.seq <= seq);
    const then = soFar.reduce(evolve, blank);
    return soFar
      .map((event) => (isForTheRoom(then, event) ? event : { ...event, parts: undefined }))
      .reduce(evolve, blank);
  }
  return { steps, stateAt };
}
