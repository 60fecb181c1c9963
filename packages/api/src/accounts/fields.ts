import { LIMITS, line } from '@council/engine';
import { z } from 'zod';

const PASSWORD = { min: 10, max: 200 };

export const Name = line(LIMITS.name);

export const Email = z
  .string()
  .trim()
  .toLowerCase()
  .pipe(z.email({ error: 'must be an email address' }).max(254));

export const NewPassword = z
  .string()
  .min(PASSWORD.min, { error: `must have at least ${PASSWORD.min} characters` })
  .max(PASSWORD.max, { error: `must have at most ${PASSWORD.max} characters` });
