import { Refusal } from '../input/refusal';
import type { Command } from './commands';
import { PHASES, type Phase, type SessionState } from './state';

interface Authority {
  /** `anyone` leaves it to the command, which checks the seat, the turn or the office that it names. */
  who: 'moderator' | 'decider' | 'anyone';
  during: readonly Phase[];
}

const between = (first: Phase, last: Phase) =>
  PHASES.slice(PHASES.indexOf(first), PHASES.indexOf(last) + 1);

const UNTIL_THE_END = between('lobby', 'signing');
const ONCE_STARTED = between('openings', 'signing');
const UNTIL_THE_VOTE = between('lobby', 'motion');
const ASKING = between('lobby', 'voting');
/** Nobody canvasses the room while ballots are hidden. */
const UNSEALED = ONCE_STARTED.filter((phase) => phase !== 'voting');

const moderator = (...during: Phase[]): Authority => ({ who: 'moderator', during });
const anyone = (...during: Phase[]): Authority => ({ who: 'anyone', during });

const AUTHORITY: Record<Command['type'], Authority> = {
  'session.reframe': moderator('lobby'),
  'rule.set': moderator('lobby'),
  'models.check': moderator('lobby'),
  'seat.take': anyone('lobby'),
  'seat.leave': anyone('lobby'),
  'opening.file': anyone('lobby', 'openings', 'deliberating'),
  'session.start': moderator('lobby'),
  'openings.reveal': moderator('openings'),
  'discussion.open': moderator('openings'),

  'seat.add': moderator(...UNTIL_THE_VOTE),
  'seat.give': moderator(...UNTIL_THE_VOTE),
  'seat.return': moderator(...UNTIL_THE_END),
  'seat.replace': moderator(...UNTIL_THE_VOTE),
  'seat.move': moderator('lobby', 'openings', 'deliberating'),
  'seat.mute': moderator(...UNTIL_THE_END),
  'seat.remove': moderator(...UNTIL_THE_END),
  'person.knock': anyone(...ONCE_STARTED),
  'person.admit': moderator(...UNTIL_THE_END),
  'person.turn-away': moderator(...ONCE_STARTED),
  'person.remove': moderator(...UNTIL_THE_END),
  'office.hand': anyone(...UNTIL_THE_END),
  'office.take': anyone(...UNTIL_THE_END),

  'floor.pause': moderator('deliberating'),
  'floor.resume': moderator('deliberating'),
  'floor.advance': moderator('deliberating'),
  'floor.call': moderator('deliberating', 'motion'),
  'floor.overrule': moderator('deliberating'),
  'seat.skip': moderator('deliberating'),
  'floor.close': moderator(...ONCE_STARTED),
  'floor.interject': moderator(...ONCE_STARTED),
  'floor.conclude': moderator('deliberating'),
  'stage.close': moderator('deliberating'),
  'context.edit': moderator('deliberating'),
  'round.add': moderator(...UNTIL_THE_VOTE),
  'option.add': moderator(...between('openings', 'motion')),
  'option.merge': moderator(...between('openings', 'motion')),
  'pace.set': moderator(...UNTIL_THE_VOTE),
  'clock.set': moderator(...UNTIL_THE_END),
  'timer.set': moderator(...UNTIL_THE_END),
  'timer.extend': moderator(...ONCE_STARTED),
  'cap.set': moderator(...ASKING),

  'hand.set': anyone('openings', 'deliberating', 'motion'),
  'remark.make': anyone(...UNSEALED),
  'position.withdraw': anyone(...UNSEALED),
  'facts.state': anyone(...UNTIL_THE_VOTE),
  'question.ask': anyone('openings', 'deliberating', 'motion'),
  'question.put': moderator('deliberating', 'motion'),
  'question.dismiss': anyone(...ONCE_STARTED),

  'turn.answer': anyone(...ASKING),
  'turn.skip': anyone(...ASKING),
  'turn.stop': moderator(...ASKING),
  'turn.retry': moderator(...ASKING),
  'turn.stand-in': moderator('deliberating'),
  'conclusion.write': moderator('concluding'),
  'vote.open': moderator('motion', 'voting'),
  'ballot.cast': anyone('voting'),
  'vote.close': moderator('voting'),
  'decision.sign': { who: 'decider', during: ['signing'] },
  'decision.decline': { who: 'decider', during: ['signing'] },
  'session.close': moderator(...UNTIL_THE_END),
  'session.take-up': anyone('ended'),

  'action.add': anyone('ended'),
  'action.update': anyone('ended'),
  'outcome.review': anyone('ended'),
  'tags.set': anyone(...PHASES),
};

const WHERE_WE_ARE: Record<Phase, string> = {
  lobby: 'the session has not started',
  openings: 'the openings are being read',
  deliberating: 'the discussion is under way',
  concluding: 'the discussion is over and the conclusion is being written',
  motion: 'the conclusion is in and the vote has not opened',
  voting: 'the vote is open',
  signing: 'the vote has closed',
  ended: 'the session has ended',
};

export const REMOVED = 'The moderator removed you from this session.';

/** Why this person cannot give this kind of command now, if they cannot. */
export function refusalOf(
  state: SessionState,
  personId: string,
  type: Command['type'],
): Refusal | undefined {
  if (state.removed.includes(personId)) return new Refusal('not-allowed', REMOVED);
  const { who, during } = AUTHORITY[type];
  const entitled = { moderator: state.moderatorId, decider: state.deciderId, anyone: personId };
  if (personId !== entitled[who]) return new Refusal('not-allowed', `Only the ${who} can do that.`);
  if (during.includes(state.phase)) return undefined;
  if (type === 'ballot.cast' && state.vote) {
    return new Refusal('vote-closed', 'The vote has closed, so this ballot was not counted.');
  }
  return new Refusal('wrong-phase', `That cannot be done now: ${WHERE_WE_ARE[state.phase]}.`);
}
