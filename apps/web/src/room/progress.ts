import {
  ballotTurnOf,
  isStale,
  openingOf,
  whyUnanswered,
  type Seat,
  type SessionState,
  type Turn,
  type Vote,
} from '@council/engine/view';
import type { Tone } from '@/ui/tone';

export interface Progress {
  label: string;
  tone: Tone;
  /** Why it came to nothing. */
  cause?: string;
}

interface Words {
  open: string;
  answered: string;
  failed: string;
}

function progressOf(turn: Turn, words: Words): Progress {
  if (turn.held) return { label: 'Held at the cap', tone: 'warn' };
  if (turn.status === 'open') return { label: words.open, tone: 'accent' };
  if (turn.status === 'answered') return { label: words.answered, tone: 'good' };
  return { label: words.failed, tone: 'bad', cause: whyUnanswered(turn) };
}

/** How far a seat's opening has come, and nothing of what it says. Not every seat files one. */
export function openingProgress(state: SessionState, seat: Seat): Progress | undefined {
  const files = seat.role === 'seat' && ['person', 'model'].includes(seat.holder.kind);
  if (!files || !state.meeting.openings) return undefined;
  const opening = openingOf(state, seat);
  if (!opening) return { label: 'Not yet', tone: 'neutral' };
  if (isStale(state, opening)) return { label: 'Stale', tone: 'warn' };
  return progressOf(opening, { open: 'Being written', answered: 'Filed', failed: 'Failed' });
}

export function stageProgress(turn: Turn | undefined): Progress {
  if (!turn) return { label: 'Not asked yet', tone: 'neutral' };
  if (turn.passed) return { label: 'Passed', tone: 'neutral' };
  // Nobody sees a person typing.
  const open = turn.holder.kind === 'person' ? 'Their turn' : 'Writing';
  return progressOf(turn, { open, answered: 'Done', failed: 'No answer' });
}

export function checkProgress(check: Turn | undefined): Progress {
  if (!check) return { label: 'Not checked', tone: 'neutral' };
  return progressOf(check, { open: 'Checking', answered: 'Ready', failed: 'Not ready' });
}

/** Whether a seat has voted, and nothing of which way. */
export function ballotProgress(state: SessionState, { ballots }: Vote, seatId: string): Progress {
  if (ballots.some((ballot) => ballot.seatId === seatId)) return { label: 'Voted', tone: 'good' };
  const turn = ballotTurnOf(state, seatId);
  const cause = turn && whyUnanswered(turn);
  return cause ? { label: 'No ballot', tone: 'bad', cause } : { label: 'Not yet', tone: 'neutral' };
}
