import { cutOpenTurns, nextTurnId } from '../floor/turns';
import { parseOrRefuse, Refusal } from '../input/refusal';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import { councilSeats, seatHeldBy } from '../session/queries';
import type { Person, SessionState, Vote } from '../session/state';
import type { Holder } from '../session/terms';
import { BallotAnswer, ballotForm, cast } from './ballot-form';
import { defaultQuorum, resultOf } from './rules';

export function openVote(state: SessionState, { motion }: CommandOf<'vote.open'>): Draft[] {
  if (motion === state.vote?.motion) {
    throw Refusal.badInput({ field: 'motion', message: 'is already worded this way' });
  }

  const heldBy = (kind: Holder['kind']) =>
    councilSeats(state)
      .filter(({ holder }) => holder.kind === kind)
      .map(({ id }) => id);
  const models = heldBy('model');
  const electorate = [...heldBy('person'), ...(state.aiBallotsCount ? models : [])];
  const data = {
    vote: (state.vote?.number ?? 0) + 1,
    electorate,
    advisers: state.aiBallotsCount ? [] : models,
    quorum: state.quorum ?? defaultQuorum(electorate.length),
  };

  const form = ballotForm.name;
  const askModels = models.map((seatId): Draft => {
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
  actor: Person,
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
