import { cleanText, clip, LIMITS, WrittenFacts } from '@council/engine';
import { z } from 'zod';
import { Denial } from '../server/errors';
import { readInput } from '../server/input';

/** A mail rule fills in a field that the mail lacks with nothing, or with null. */
const Text = z
  .string()
  .nullish()
  .transform((given) => cleanText(given ?? '') || undefined);

export const Fields = z.strictObject({
  council: Text,
  question: Text,
  subject: Text,
  brief: Text,
  text: Text,
  body: Text,
  options: z.array(z.string()).nullish(),
  facts: WrittenFacts.nullish(),
});

export const Query = Fields.pick({ council: true, question: true, subject: true });

const MOST_IGNORED = 50;

/** What a call asks, in a council file's fields. The body's own win over those in the URL. */
export function readMessage(body: unknown, query: unknown) {
  const given = readInput(z.looseObject({}, { error: 'The body must be one JSON object.' }), body);
  // A mail comes with whatever its service adds. Beside a question, a stray field is a slip.
  const isMail =
    !('question' in given) && ['subject', 'text', 'body'].some((name) => name in given);
  const fields = readInput(isMail ? z.object(Fields.shape) : Fields, given);
  const inUrl = readInput(Query, query);

  const text = briefOf(fields);
  const title = fields.question ?? fields.subject ?? inUrl.question ?? inUrl.subject;
  const subject = fields.question && fields.subject && `Subject: ${fields.subject}`;
  const matter = title
    ? { question: title, brief: [subject, text].filter(Boolean).join('\n\n') }
    : untitled(text);

  return {
    council: fields.council ?? inUrl.council,
    matter: {
      ...matter,
      ...(fields.options && { options: fields.options }),
      ...(fields.facts && { facts: fields.facts }),
    },
    ignored: Object.keys(given)
      .filter((name) => !Object.hasOwn(Fields.shape, name))
      .slice(0, MOST_IGNORED),
  };
}

/** The three are one field by three names. Where they differ, none is dropped. */
function briefOf({ brief, text, body }: z.output<typeof Fields>): string {
  const chosen = [...new Set([brief, text, body])].filter(Boolean).join('\n\n');
  if (ENCODED_MAIL.test(headersOf(chosen))) {
    throw new Denial(
      'unsupported-type',
      'This is a raw mail, with its text still encoded. Send its subject and its plain text.',
    );
  }
  return chosen;
}

const ENCODED_MAIL = /^content-(type: *multipart|transfer-encoding: *(base64|quoted-printable))/im;

/** The first paragraph, if it starts as a mail's headers do, with each header on one line. */
function headersOf(text: string): string {
  const [top = ''] = text.split('\n\n', 1);
  return /^([\w-]+:|From \S+@)/.test(top) ? top.replace(/\n[ \t]+/g, ' ') : '';
}

/** Its subject or first line is the question. Unless that is all of it, the brief keeps the whole text. */
function untitled(text: string) {
  const [firstLine = ''] = text.split('\n', 1);
  const subject = /^subject:(.*)/im.exec(headersOf(text))?.[1]?.trim();
  const question = clip(subject || firstLine.trim(), LIMITS.question);
  return { question, brief: question === text ? '' : text };
}
