import {
  isHeldBy,
  machineTurns,
  openTurns,
  owesOpening,
  seatHeldBy,
  sheetOf,
  whyNoRemarks,
} from '@council/engine';
import { defaultJson } from '@council/testing';
import { z } from 'zod';
import { asModerator } from '../../packages/council-engine/src/floor/conclusion-form';
import { conclusionFormIn, formOf } from '../../packages/council-engine/src/protocols/registry';
import { SIGNATURE } from '../../packages/council-engine/test/room';
import { freshWords } from './words';

const colleagueIn = ({ seats }) => seats.find(({ name }) => name === 'Colleague');

function filledIn(form, state, turn) {
  const schema = z.toJSONSchema(form.schema(state, turn));
  const answer = defaultJson({ schema, model: 'a person' });
  return 'speech' in answer ? { ...answer, speech: freshWords() } : answer;
}

/** What someone with a seat does next, going by what their own page shows. */
export function participate(state, personId, luck) {
  const seat = seatHeldBy(state, personId);
  if (!seat) return ['seat.take', { seatId: colleagueIn(state).id }];
  const speech = { speech: freshWords(), position: state.options[0].id };
  if (owesOpening(state, seat)) return ['opening.file', { answer: speech }];

  if (state.phase === 'voting') {
    const hasVoted = state.vote.ballots.some(({ seatId }) => seatId === seat.id);
    const ballot = { vote: state.vote.number, choice: 'agree', reason: freshWords() };
    return hasVoted && !luck.oneIn(3) ? undefined : ['ballot.cast', ballot];
  }
  const turn = openTurns(state).find((one) => isHeldBy(one, personId));
  if (turn && luck.oneIn(8)) return ['turn.skip', { turnId: turn.id }];
  if (turn) {
    const answer = sheetOf(state, turn) ? filledIn(formOf(state, turn), state, turn) : speech;
    return ['turn.answer', { turnId: turn.id, answer }];
  }
  const mayRemark = state.phase === 'deliberating' && !whyNoRemarks(state, seat);
  return mayRemark && luck.oneIn(3) ? ['remark.make', { speech: freshWords() }] : undefined;
}

/** The moderator, who decides too, and who never raises a cap. */
export function moderate(state, _personId, luck) {
  const calling = machineTurns(state).length > 0;
  switch (state.phase) {
    case 'lobby': {
      const seat = colleagueIn(state);
      const isReady = seat.holder.kind === 'person' && !owesOpening(state, seat) && !calling;
      return isReady ? ['session.start'] : undefined;
    }
    case 'openings':
      return [luck.oneOf(['openings.reveal', 'discussion.open'])];
    case 'deliberating':
      if (state.pause)
        return [state.pause.reason === 'no-answers' ? 'floor.conclude' : 'floor.resume'];
      return luck.oneIn(4) ? ['floor.interject', { speech: freshWords() }] : undefined;
    case 'concluding': {
      if (calling) return undefined;
      const answer = filledIn(conclusionFormIn(state), state, asModerator(state));
      return ['conclusion.write', { answer }];
    }
    case 'motion':
      return ['vote.open', { motion: 'Launch in March.' }];
    case 'voting':
      return !calling && luck.oneIn(4) ? ['vote.close', { vote: state.vote.number }] : undefined;
    case 'signing':
      return ['decision.sign', { ...SIGNATURE, reason: freshWords() }];
    default:
      return undefined;
  }
}
