import {
  anyoneAnswered,
  isHeldBy,
  MIN_SEATS,
  openTurns,
  outcomeOf,
  personName,
  plural,
  roster,
  seatHeldBy,
  seatName,
  upNext,
  yetToVote,
  type SessionState,
  type Vote,
} from '@council/engine/view';
import { describePause } from '@/session/transcript';

export interface Cue {
  headline: string;
  hint?: string;
  /** Whether the room is waiting on this person. */
  mine?: boolean;
}

/** Whose turn it is, and what this person should do now. */
export function whatNow(state: SessionState, personId: string): Cue {
  const moderating = personId === state.moderatorId;
  const moderator = personName(state, state.moderatorId);
  /** For a step that only the moderator can take. */
  const moderatorsMove = (headline: string, todo: string): Cue =>
    moderating
      ? { headline, hint: todo, mine: true }
      : { headline, hint: `Waiting for ${moderator}.` };

  const next = upNext(state);
  const turn = openTurns(state).find(({ sealed }) => !sealed);
  if (turn && isHeldBy(turn, personId)) {
    return {
      headline: turn.role === 'chair' ? 'Your turn: write the conclusion' : 'Your turn',
      hint: turn.prompt,
      mine: true,
    };
  }
  if (turn) {
    const name = seatName(state, turn.seatId);
    const doing = {
      seat: 'has the floor',
      chair: 'is writing the conclusion',
      moderator: 'is choosing what comes next',
    }[turn.role];
    const onDeck = next !== undefined && next === seatHeldBy(state, personId)?.id;
    return {
      headline: `${name} ${doing}`,
      hint: state.pause
        ? 'The floor pauses after this turn.'
        : onDeck
          ? 'You are next.'
          : undefined,
    };
  }

  switch (state.phase) {
    case 'lobby': {
      const missing = MIN_SEATS - roster(state).length;
      return moderatorsMove(
        'Not started',
        missing > 0
          ? `Fill ${plural(missing, 'more seat')} to start.`
          : 'Start once everyone has a seat.',
      );
    }
    case 'deliberating':
      if (!state.pause)
        return moderatorsMove(
          'The floor is free',
          anyoneAnswered(state) ? 'Call on a seat, or conclude.' : 'Call on a seat.',
        );
      if (state.pause.reason === 'moderator') {
        const speaker = next && `${seatName(state, next)} speaks when you resume.`;
        return moderatorsMove('Paused', speaker ?? 'Resume when you are ready.');
      }
      return moderatorsMove(
        describePause(state.pause),
        state.pause.reason === 'no-answers' ? 'Retry a seat, or go on.' : 'Conclude now, or go on.',
      );
    case 'concluding':
      return moderatorsMove(
        'There is no conclusion yet',
        state.turns.some(({ role }) => role === 'chair')
          ? 'Retry the chair, or write it yourself.'
          : 'Nobody took the chair, so it is yours to write.',
      );
    case 'motion':
      return moderatorsMove('The conclusion is in', 'Word the motion and open the vote.');
    case 'voting':
      return state.vote ? voteCue(state, state.vote, personId) : { headline: 'The vote is open' };
    case 'signing':
      return personId === state.deciderId
        ? { headline: 'The vote has closed', hint: 'The decision is yours to sign.', mine: true }
        : {
            headline: 'The vote has closed',
            hint: `Waiting for ${personName(state, state.deciderId)} to sign.`,
          };
    case 'ended':
      return { headline: 'The session has ended', hint: outcomeOf(state).statement };
  }
}

function voteCue(state: SessionState, vote: Vote, personId: string): Cue {
  const missing = yetToVote(vote);
  const seat = seatHeldBy(state, personId);
  if (seat && missing.includes(seat.id))
    return { headline: 'The vote is open', hint: 'Cast your ballot.', mine: true };
  if (missing.length === 0)
    return {
      headline: 'All ballots are in',
      hint: 'They stay hidden until the vote closes.',
      mine: personId === state.moderatorId,
    };
  return {
    headline: 'The vote is open',
    hint: `Waiting for ${missing.map((seatId) => seatName(state, seatId)).join(', ')}.`,
  };
}
