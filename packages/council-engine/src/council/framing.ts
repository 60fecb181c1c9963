import { z } from 'zod';
import { LIMITS } from '../input/limits';
import { atMost, distinct } from '../input/lists';
import { formatCount, line, optionalText, text } from '../input/text';

/** A file as the text that was read from it, which is all that is kept and all that models see. */
export const Attachment = z.strictObject({ name: line(LIMITS.fileName), text: text(LIMITS.brief) });
export type Attachment = z.infer<typeof Attachment>;

const labels = (limit: number, what: string) =>
  z
    .array(line(LIMITS.option))
    .max(...atMost(limit, what))
    .superRefine(distinct((label) => label))
    .default([]);

/** What is asked, as against who is asked. It can be edited until the session starts. */
export const FRAMING = {
  question: text(LIMITS.question),
  brief: optionalText(LIMITS.brief).default(''),
  attachments: z
    .array(Attachment)
    .max(...atMost(LIMITS.attachments, 'attachments'))
    .default([]),
  options: labels(LIMITS.options, 'options'),
  criteria: labels(LIMITS.criteria, 'criteria'),
};

interface Brief {
  brief: string;
  attachments: readonly Attachment[];
}

export function briefLength({ brief, attachments }: Brief): number {
  return attachments.reduce((length, attachment) => length + attachment.text.length, brief.length);
}

export const withinBriefLimit = z.superRefine<Brief>((framing, context) => {
  const length = briefLength(framing);
  // One that is too long by itself has been named already.
  const texts = [framing.brief, ...framing.attachments.map((attachment) => attachment.text)];
  if (length <= LIMITS.brief || texts.some((one) => one.length > LIMITS.brief)) return;
  const message = `bring the brief to ${formatCount(length)} characters; the limit is ${formatCount(LIMITS.brief)}`;
  context.addIssue({ code: 'custom', path: ['attachments'], message });
});
