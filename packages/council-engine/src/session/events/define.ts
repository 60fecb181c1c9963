import { z } from 'zod';

export const id = z.string();
export const prose = z.string();
export const flag = z.literal(true).optional();

/** Every part is optional, because a reader may get an event with parts withheld or redacted. */
export function event<T extends string, D extends z.ZodRawShape, P extends z.ZodRawShape>(
  type: T,
  data: D,
  parts: P,
) {
  return z.object({
    type: z.literal(type),
    data: z.object(data),
    parts: z.object(parts).partial().optional(),
  });
}
