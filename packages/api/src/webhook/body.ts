import { MIMEType } from 'node:util';
import { cleanText } from '@council/engine';
import { parseJson } from '../server/body';
import { Denial } from '../server/errors';

/** What `curl -d` calls its data, whatever that is. */
const FORM = 'application/x-www-form-urlencoded';
const TEXT = [FORM, 'text/plain', 'text/markdown', 'application/octet-stream'];

/** Under a fence or a comment too, so that it is refused rather than asked as “```json”. */
const LOOKS_LIKE_JSON = /^((```|\/\/).*\n\s*)?(\[\s*)?\{\s*["'}]/;
const LOOKS_LIKE_A_FORM = /^(?:[\w.-]+=[^&]*&)*(?:question|brief|subject|text|body)=/;

/** A body's fields. Plain text is the one field `text`. */
export function fieldsOf(bytes: Uint8Array, contentType = 'text/plain'): unknown {
  const { essence, params } = typeOf(contentType);
  const isJson = /[/+]json$/.test(essence);
  if (!isJson && !TEXT.includes(essence)) throw unsupported(essence);

  const text = cleanText(decode(bytes, params.get('charset') ?? 'utf-8'));
  if (text === '') throw new Denial('unreadable-body', 'The body is empty.');
  if (isJson || LOOKS_LIKE_JSON.test(text)) return parseJson(text);
  if (essence === FORM && LOOKS_LIKE_A_FORM.test(text)) return parseForm(text);
  return { text };
}

const unsupported = (type: string) =>
  new Denial(
    'unsupported-type',
    `The type “${type}” cannot be read. Send application/json or text/plain.`,
  );

function typeOf(contentType: string): MIMEType {
  try {
    return new MIMEType(contentType);
  } catch {
    throw unsupported(contentType);
  }
}

function decode(bytes: Uint8Array, charset: string): string {
  try {
    const decoder = new TextDecoder(charset, { fatal: true });
    // Given all at once, Node 20 reads windows-1252 as Latin-1, and loses € and curly quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw new Denial(
      'unreadable-body',
      `The body cannot be read as ${charset}. Send UTF-8, or name the charset, as in “Content-Type: text/plain; charset=windows-1252”.`,
    );
  }
}

/** `options` is given once for each. */
function parseForm(text: string) {
  const form = new URLSearchParams(text);
  // A form spells a space as + or %20. Typed by hand, its & and + would silently lose text.
  if (/\s/.test(text)) {
    throw new Denial(
      'unreadable-body',
      'The body looks like a form that is not encoded. Use curl’s --data-urlencode, or send JSON or text/plain.',
    );
  }
  return {
    ...Object.fromEntries(form),
    ...(form.has('options') && { options: form.getAll('options') }),
  };
}
