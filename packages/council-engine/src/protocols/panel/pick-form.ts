import { z } from 'zod';
import { oneOf, orNull } from '../../floor/fields';
import type { Form } from '../../floor/form';
import { eligibleSeats } from '../../floor/turn-order';
import { LIMITS } from '../../input/limits';
import { optionalText } from '../../input/text';
import { quote } from '../../models/quote';
import { discussion, seatName } from '../../session/queries';
import type { SessionState } from '../../session/state';
import { affirmsAny } from './affirms';
import { terminationOf } from './settings';

interface PickAnswer {
  speech: string;
  seat?: string | null;
  conclude?: boolean;
}

const directs = (state: SessionState) => state.settings.turnStrategy === 'moderator-directed';

/** Once a person has gone on past its conclusion, it must hear another seat first. */
export function mayConclude(state: SessionState): boolean {
  return (
    terminationOf(state).type === 'moderator-decision' &&
    discussion(state).some(({ seq, status }) => status === 'answered' && seq > state.wentOnAt)
  );
}

function schema(state: SessionState): z.ZodType<PickAnswer> {
  const speech = optionalText(LIMITS.passage).describe('What you say to the room, in a sentence.');
  const ids = eligibleSeats(state).map(({ id }) => id);
  const seat = oneOf(ids, { error: `must be one of ${ids.join(', ')}` }).describe(
    'The id of the seat that speaks next.',
  );
  const conclude = z.boolean().describe('True to end the discussion now.');

  if (!directs(state)) return z.strictObject({ speech, conclude });
  if (!mayConclude(state)) return z.strictObject({ speech, seat });
  return z.strictObject({ speech, seat: orNull(seat), conclude });
}

function instruction(state: SessionState): string {
  const choices = eligibleSeats(state).map(({ id }) => quote('seat', seatName(state, id), { id }));
  return [
    directs(state) &&
      `Choose who speaks next, and tell them in one sentence what to address. Favour the seat whose charter bears most on what is still open. Choose by id from these seats only:\n${choices.join('\n')}`,
    mayConclude(state) &&
      'Conclude if another turn is unlikely to change the recommendation. Otherwise say what is still open.',
  ]
    .filter(Boolean)
    .join('\n\n');
}

export const pickForm: Form<PickAnswer> = {
  name: 'pick',
  maxOutputTokens: 3_000,
  recurs: true,
  schema,
  instruction,
  accept: ({ speech, ...fields }, _state, turn) => [
    { type: 'turn.answered', data: { turnId: turn.id }, parts: { speech, fields } },
  ],
  fromProse(speech, state) {
    const termination = terminationOf(state);
    const closing = termination.type === 'moderator-decision' ? termination.keywords : [];
    return {
      speech,
      conclude: mayConclude(state) && affirmsAny(state, 'moderator', speech, closing),
    };
  },
};
