import { cutOpenTurns, nextTurnId } from '../floor/turns';
import { parseOrRefuse, Refusal } from '../input/refusal';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import type { Occasion } from '../session/occasion';
import { seatHeldBy } from '../session/queries';
import type { SessionState, Vote } from '../session/state';
import { BallotAnswer, ballotForm, cast } from './ballot-form';
import { resultOf } from './rules';
import { seatsHeldBy, votersOf } from './voters';

export function openVote(state: SessionState, command: CommandOf<'vote.open'>): Draft[] {
  const { motion, option = state.conclusion?.optionId } = command;
  const optionId = option ?? undefined;
  if (motion === state.vote?.motion && optionId === state.vote.optionId) {
    throw Refusal.badInput({ field: 'motion', message: 'is already worded this way' });
  }
  if (optionId !== undefined && !state.options.some(({ id }) => id === optionId)) {
    throw Refusal.badInput({ field: 'option', message: 'must be one of the options, or none' });
  }

  const voters = votersOf(state);
  const data = { vote: (state.vote?.number ?? 0) + 1, optionId, ...voters };
  const form = ballotForm.name;
  const askModels = seatsHeldBy(state, 'model').map((seatId): Draft => {
    const turnId = nextTurnId(state, form, seatId);
    return { type: 'turn.opened', data: { turnId, seatId, form, sealed: true } };
  });
  return [...cutOpenTurns(state), { type: 'vote.opened', data, parts: { motion } }, ...askModels];
}

/** A command names its vote, so that one meant for an earlier wording cannot land on a later one. */
function currentVote({ vote }: SessionState, number: number): Vote {
  if (vote?.number !== number) {
    throw new Refusal('motion-changed', 'The motion was reworded. Read it, then try again.');
  }
  return vote;
}

export function castBallot(
  state: SessionState,
  { vote: number, choice, reason }: CommandOf<'ballot.cast'>,
  { actor }: Occasion,
): Draft[] {
  const vote = currentVote(state, number);
  const seat = seatHeldBy(state, actor.id);
  if (!seat || !vote.electorate.includes(seat.id)) {
    throw new Refusal('not-allowed', 'Only people who held a seat when the vote opened can vote.');
  }
  return [cast(vote, seat.id, parseOrRefuse(BallotAnswer, { choice, reason }))];
}

export function closeVote(state: SessionState, command: CommandOf<'vote.close'>): Draft[] {
  const vote = currentVote(state, command.vote);
  return [
    ...cutOpenTurns(state),
    { type: 'vote.closed', data: { vote: vote.number, result: resultOf(state, vote) } },
  ];
}
