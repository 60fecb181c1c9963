import { z } from 'zod';
import type { Form } from '../floor/form';

/** One small real call, since a list of models would not show that an account is out of credit. */
export const checkForm = {
  name: 'check',
  maxOutputTokens: 1_024,
  schema: () => z.strictObject({ ready: z.boolean() }),
  instruction: () => 'Say that you are ready.',
  accept: (_answer, _state, turn) => [{ type: 'turn.answered', data: { turnId: turn.id } }],
  fromProse: () => ({ ready: true }),
} satisfies Form<{ ready: boolean }>;
