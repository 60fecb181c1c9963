import { PROVIDERS } from '@council/engine';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { mockedProviders } from './harness';

const { call } = await mockedProviders();

const Seat = z.enum(['logic', 'ethics', 'systems']);
const Reply = z.strictObject({
  attacks: z
    .array(
      z.strictObject({
        seat: Seat,
        gist: z.string().max(7),
        against: z.strictObject({ seats: z.array(Seat).length(3), score: z.int().min(2) }),
        leader: Seat.nullable(),
        note: z.string().nullable(),
      }),
    )
    .length(2),
  tensions: z.array(z.string()).max(3),
  either: z.union([z.strictObject({ sure: z.boolean() }), z.strictObject({ why: z.string() })]),
});

test.each(PROVIDERS)('the mock’s own reply fits a nested schema, through %s', async (provider) => {
  const schema = { name: 'turn', json: z.toJSONSchema(Reply) };

  const { text } = await call(provider, { request: { schema } });

  const against = { seats: ['logic', 'ethics', 'systems'], score: 2 };
  expect(Reply.parse(JSON.parse(text))).toEqual({
    attacks: [
      { seat: 'logic', gist: 'This is', against, leader: 'logic', note: null },
      { seat: 'ethics', gist: 'This is', against, leader: 'ethics', note: null },
    ],
    tensions: [],
    either: { sure: false },
  });
});
