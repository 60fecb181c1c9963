import { LIMITS, line } from '@council/engine';
import { z } from 'zod';
import { atMost } from '../server/input';

const PASSWORD = { min: 10, max: 200 };

export const Name = line(LIMITS.name);

export const Email = z
  .string()
  .trim()
  .toLowerCase()
  .max(...atMost(254))
  .pipe(z.email({ error: 'must be an email address' }));

export const NewPassword = z
  .string()
  .min(PASSWORD.min, { error: `must have at least ${PASSWORD.min} characters` })
  .max(...atMost(PASSWORD.max));
