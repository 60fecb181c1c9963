import { z } from 'zod';
import { formOf, openTurns, PROTOCOLS, SHIPPED_RULE_SETS } from '../src';
import { people } from './room';

const MODELS = ['Finance', 'Legal'].map((name) => ({
  name,
  charter: 'A lens.',
  model: `openai/${name.toLowerCase()}`,
}));
const [{ brief, facts }] = SHIPPED_RULE_SETS[0].scenarios;

/** A council for each protocol in the registry, so that a new one is tested as soon as it is listed. */
export const EVERY_PROTOCOL = PROTOCOLS.map(({ id, mostSeats, ruleSet }) => ({
  protocol: id,
  model: 'openai/chair',
  // Long enough to be condensed.
  brief: `${brief} ${'More. '.repeat(400)}`,
  seats: mostSeats === 0 ? undefined : [...(ruleSet ? [] : MODELS), ...people('Ana')],
  ...(ruleSet && { facts }),
  ...(id === 'panel' && { settings: { maxRounds: 2 } }),
}));

let written = 0;
/** Every text is a word of its own, by which it can be followed to wherever it should reach. */
const newWord = () => `word${++written}x`;
export const wordsIn = (value) => JSON.stringify(value ?? '').match(/word\d+x/g) ?? [];

/** Fills in all of a JSON schema, with one entry in each list that may have any. */
function filling(schema, place = 0) {
  const { enum: choices, type, properties, items, minItems } = schema.anyOf?.[0] ?? schema;
  if (choices) return choices[place % choices.length];
  if (schema.anyOf || [type].flat().includes('null')) return null;
  if (type === 'boolean') return true;
  if (type === 'number') return place + 1;
  if (type === 'string') return newWord();
  if (type === 'object')
    return Object.fromEntries(
      Object.entries(properties).map(([name, field]) => [name, filling(field, place)]),
    );
  const length = items.type === 'number' ? 0 : minItems || 1;
  return Array.from({ length }, (_, at) => filling(items, at));
}

/** Answers at once, and backs the first option. */
export const FILLING_MODELS = {
  openModel: async () => ({
    contextTokens: 100_000,
    cost: () => 1_000,
    call: async ({ schema }) => ({
      text: JSON.stringify(filling(schema.json)),
      usage: { input: 1, output: 1 },
    }),
  }),
};

/** Goes on to the motion, past any pause. People fill in their forms, and back the second option. */
export async function toTheMotion(room) {
  while (['deliberating', 'concluding'].includes(room.state.phase)) {
    const { state } = room;
    const [turn] = openTurns(state);
    if (turn) {
      const answer = filling(z.toJSONSchema(formOf(state, turn).schema(state, turn)));
      if ('position' in answer) answer.position = 'B';
      if ('flags' in answer) answer.flags = [];
      await room.when(turn.holder.personId, 'turn.answer', { turnId: turn.id, answer });
    } else if (state.pause) {
      for (const seatId of state.hands)
        await room.when('moderator', 'hand.set', { seatId, raised: false });
      await room.when('moderator', 'floor.resume');
    } else {
      const { id: turnId } = state.turns.at(-1);
      await room.when('moderator', 'turn.retry', { turnId });
    }
  }
  return room;
}
