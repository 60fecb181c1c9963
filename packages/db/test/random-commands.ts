import { canRetry, openTurns, roster } from '@council/engine';
import { SIGNATURE } from '@council/engine/testing';

export const VIEWERS = ['moderator', 'decider', 'finance', 'legal', 'stranger'];
export const SECRET = 'Secret ballot';

/** The commands that suit each phase. Those listed more often are drawn more often. */
const SUITED = {
  lobby: 'session.start session.start session.start seat.take seat.leave',
  deliberating:
    'turn.answer turn.answer turn.answer turn.answer turn.answer floor.call floor.call floor.call turn.skip turn.stop turn.retry floor.pause floor.resume floor.resume floor.resume floor.conclude',
  asked: 'floor.conclude floor.conclude floor.resume floor.call',
  concluding: 'turn.retry conclusion.write turn.stop',
  motion: 'vote.open',
  voting: 'ballot.cast ballot.cast ballot.cast ballot.cast vote.open turn.retry vote.close',
  signing: 'decision.sign decision.sign decision.sign decision.decline ballot.cast',
  ended: 'turn.answer ballot.cast',
};
const ALL = [...new Set(Object.values(SUITED).join(' ').split(' ')), 'session.close'];

/**
 * A command made from `draw(n)`, a random number below n. Most suit the session and come from someone
 * entitled, or no run would get as far as a vote; the rest are any command, by anyone, on any turn.
 */
export function randomCommand(state, draw) {
  const one = (items) => items[draw(items.length || 1)];
  const seldom = () => draw(7) === 0;

  const moment = state.pause?.reason === 'condition-met' ? 'asked' : state.phase;
  const drawn = one(seldom() ? ALL : SUITED[moment].split(' '));
  // Mostly heard out, or few discussions would last long enough to meet their condition.
  const hasty = drawn === 'floor.conclude' && moment === 'deliberating' && draw(3) > 0;
  const type = hasty ? 'turn.answer' : drawn;
  const suited =
    type === 'turn.retry' ? state.turns.filter((turn) => canRetry(state, turn)) : openTurns(state);
  const turn = one(draw(4) === 0 ? state.turns : suited);
  const turnId = turn?.id ?? 'none';
  const seatId = one(seldom() ? state.seats : roster(state))?.id ?? 'none';
  const vote = (state.vote?.number ?? 1) - Number(seldom());
  const speech = one(['My view.', 'My view.', 'APPROVED']);

  const entitled = {
    'seat.take': one(VIEWERS),
    'turn.answer': turn?.holder.personId,
    'ballot.cast': one(roster(state).flatMap(({ holder }) => holder.personId ?? [])),
    'decision.sign': 'decider',
    'decision.decline': 'decider',
  };
  const fields = {
    'seat.take': seldom() ? { seatId } : {},
    'seat.leave': { seatId },
    'floor.call': { seatId },
    'turn.answer': { turnId, answer: { speech, position: one(['A', 'A', 'A', 'A', 'B', null]) } },
    'turn.skip': { turnId },
    'turn.stop': { turnId },
    'turn.retry': { turnId, model: one([undefined, 'compatible/spare']) },
    'conclusion.write': { answer: { speech, recommendation: 'Launch.' } },
    'vote.open': { motion: `Launch on day ${draw(3)}.` },
    'ballot.cast': {
      vote,
      choice: one(['agree', 'agree', 'abstain', 'disagree', 'block']),
      reason: SECRET,
    },
    'vote.close': { vote },
    'decision.sign': { ...SIGNATURE, reason: seldom() ? '' : 'Time is short.' },
    'decision.decline': { reason: 'Not now.' },
  };
  return [seldom() ? one(VIEWERS) : (entitled[type] ?? 'moderator'), type, fields[type]];
}
