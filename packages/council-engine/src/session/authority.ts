import { Refusal } from '../input/refusal';
import type { Command } from './commands';
import type { SessionState, Phase } from './state';

interface Authority {
  /** `anyone` leaves it to the command, which checks the seat or the turn that it names. */
  who: 'moderator' | 'decider' | 'anyone';
  during: readonly Phase[];
}

const ASKING: Phase[] = ['deliberating', 'concluding', 'voting'];

const AUTHORITY: Record<Command['type'], Authority> = {
  'seat.take': { who: 'anyone', during: ['lobby'] },
  'seat.leave': { who: 'anyone', during: ['lobby'] },
  'session.start': { who: 'moderator', during: ['lobby'] },
  'session.close': { who: 'moderator', during: ['lobby', ...ASKING, 'motion', 'signing'] },
  'floor.pause': { who: 'moderator', during: ['deliberating'] },
  'floor.resume': { who: 'moderator', during: ['deliberating'] },
  'floor.call': { who: 'moderator', during: ['deliberating'] },
  'floor.conclude': { who: 'moderator', during: ['deliberating'] },
  'turn.answer': { who: 'anyone', during: ASKING },
  'turn.skip': { who: 'anyone', during: ASKING },
  'turn.stop': { who: 'moderator', during: ASKING },
  'turn.retry': { who: 'moderator', during: ASKING },
  'conclusion.write': { who: 'moderator', during: ['concluding'] },
  'vote.open': { who: 'moderator', during: ['motion', 'voting'] },
  'ballot.cast': { who: 'anyone', during: ['voting'] },
  'vote.close': { who: 'moderator', during: ['voting'] },
  'decision.sign': { who: 'decider', during: ['signing'] },
  'decision.decline': { who: 'decider', during: ['signing'] },
};

const WHERE_WE_ARE: Record<Phase, string> = {
  lobby: 'the session has not started',
  deliberating: 'the discussion is under way',
  concluding: 'the discussion is over and the conclusion is being written',
  motion: 'the conclusion is in and the vote has not opened',
  voting: 'the vote is open',
  signing: 'the vote has closed',
  ended: 'the session has ended',
};

/** Why this person cannot give this kind of command now, if they cannot. */
export function refusalOf(
  state: SessionState,
  personId: string,
  type: Command['type'],
): Refusal | undefined {
  const { who, during } = AUTHORITY[type];
  const entitled = { moderator: state.moderatorId, decider: state.deciderId, anyone: personId };
  if (personId !== entitled[who]) return new Refusal('not-allowed', `Only the ${who} can do that.`);
  if (during.includes(state.phase)) return undefined;
  if (type === 'ballot.cast' && state.vote) {
    return new Refusal('vote-closed', 'The vote has closed, so this ballot was not counted.');
  }
  return new Refusal('wrong-phase', `That cannot be done now: ${WHERE_WE_ARE[state.phase]}.`);
}
