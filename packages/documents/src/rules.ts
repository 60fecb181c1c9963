import { LIMITS } from '@council/engine/view';
import { z } from 'zod';

/** What the server and the browser agree on. It loads no parser. */

export const FileRefusalId = z.enum([
  'file-unsupported',
  'file-oversized',
  'file-empty',
  'file-not-utf8',
  'file-scanned',
  'file-locked',
  'file-damaged',
  'file-too-slow',
]);
export type FileRefusalId = z.infer<typeof FileRefusalId>;

/** `reason` reads on from the file's name, and ends with what to do. */
export class FileRefusal extends Error {
  override readonly name = 'FileRefusal';

  constructor(
    readonly id: FileRefusalId,
    fileName: string,
    reason: string,
  ) {
    super(`“${fileName}” ${reason}`);
  }
}

export const Format = z.enum(['text', 'csv', 'vtt', 'docx', 'pdf']);
export type Format = z.infer<typeof Format>;

const FORMATS = new Map<string, Format>([
  ['.txt', 'text'],
  ['.md', 'text'],
  ['.markdown', 'text'],
  ['.rst', 'text'],
  ['.adoc', 'text'],
  ['.csv', 'csv'],
  ['.tsv', 'csv'],
  ['.vtt', 'vtt'],
  ['.docx', 'docx'],
  ['.pdf', 'pdf'],
]);

export const FORMAT_NAMES = 'PDF, Word (.docx), CSV, WebVTT, Markdown or text';

const REMEDIES: [RegExp, string][] = [
  [/^\.(doc|docm|dotx?|odt|rtf|pages)$/, 'Save it as .docx or PDF.'],
  [/^\.(xls[xmb]?|ods|numbers)$/, 'Save each sheet as CSV UTF-8.'],
  [/^\.(pptx?|odp|key|html?)$/, 'Save it as PDF.'],
  [/^\.(srt|sbv)$/, 'Save it as WebVTT (.vtt).'],
];

export function formatOf(fileName: string): Format {
  const extension = /\.[^.]*$/.exec(fileName)?.[0].toLowerCase() ?? '';
  const format = FORMATS.get(extension);
  if (format) return format;

  const remedy =
    REMEDIES.find(([extensions]) => extensions.test(extension))?.[1] ??
    `Attach a file that ends in one of ${[...FORMATS.keys()].join(', ')}.`;
  throw new FileRefusal('file-unsupported', fileName, `is not a type that can be read. ${remedy}`);
}

export function requireWithinSize(fileName: string, bytes: number): void {
  if (bytes <= LIMITS.attachmentBytes) return;
  const reason = `is larger than the limit of ${LIMITS.attachmentBytes / 1e6} MB. Attach only the part that matters, or save it without pictures.`;
  throw new FileRefusal('file-oversized', fileName, reason);
}

/** Opens the text of a file that was read only in part, so that models are told as people are. */
export const gapNote = (gaps: string[]): string => `[${gaps.join(' ')}]`;

export const gapNoteIn = (text: string): string | undefined =>
  /^\[((?:Little or no text|Some text) .+)\]\n/.exec(text)?.[1];
