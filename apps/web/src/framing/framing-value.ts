import { z } from 'zod';
import { filled } from '@/ui/lines';

/** What is asked, as it is typed. */
export const FramingValue = z.object({
  question: z.string(),
  brief: z.string(),
  attachments: z.array(z.object({ name: z.string(), text: z.string() })),
  options: z.array(z.string()),
  criteria: z.array(z.string()),
});
export type FramingValue = z.infer<typeof FramingValue>;

/** The same as the server takes it. */
export function toFraming({ options, criteria, ...texts }: FramingValue): FramingValue {
  return { ...texts, options: filled(options), criteria: filled(criteria) };
}
