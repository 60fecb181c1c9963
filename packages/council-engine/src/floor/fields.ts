import { z } from 'zod';
import type { Option } from '../session/state';

/** Providers' strict schemas have no optional fields, so "none" is null; a missing one is null too. */
export function orNull<T extends z.ZodType>(field: T) {
  return field.nullable().default(null);
}

export function oneOfOptions(options: readonly Option[]): z.ZodType<string | null> {
  const ids = options.map(({ id }) => id);
  const error = 'must be the id of a listed option, or null';
  return ids.length > 0 ? orNull(z.enum(ids, { error })) : z.null({ error }).default(null);
}

/** Options are lettered in the order in which they came. */
export const optionIdAt = (index: number): string => String.fromCharCode(65 + index);
