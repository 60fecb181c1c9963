import { passagesOfTurns, type Passage } from '../models/material';
import type { Paragraph } from '../models/quote';
import { emptyChairs } from '../record/empty-chairs';
import { aliasOf, answersIn, inAliasOrder } from '../session/queries';
import type { SessionState } from '../session/state';

export const IMPARTIAL =
  'One of the seats may be a model of your own family, and models favour writing like their own. Judge each by its reasons and its evidence alone.';

export const HONEST =
  'Claim no agreement that the answers do not show, and do not speak for a seat that gave no answer. Call the seats as they are labelled.';

/** All that the named stages revealed, and the seats that are missing from it. */
export function everythingFrom(state: SessionState, ...stages: string[]): Passage[] {
  const aliased = emptyChairs(state).filter(({ seatId }) => state.aliases.includes(seatId));
  const empty = inAliasOrder(state, aliased).map(({ seatId }): Passage => {
    const attributes = { name: aliasOf(state, seatId), note: 'an empty chair' };
    return { tag: 'seat', words: '', attributes };
  });
  return [...stages.flatMap((name) => passagesOfTurns(state, answersIn(state, name))), ...empty];
}

export function ifOneVoice(state: SessionState, firstStage: string): Paragraph {
  return (
    answersIn(state, firstStage).length === 1 &&
    'Only one seat answered, and nobody has tested what it wrote. Say that this is one voice.'
  );
}
