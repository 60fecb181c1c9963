import { cleanText, LIMITS } from '@council/engine/view';
import type { Format } from './rules';
import { empty, tooLong } from './unreadable';

interface Reader {
  read: (bytes: Uint8Array) => string | Promise<string>;
}

/** A worker reads one file, so it loads one parser. */
const READERS: Record<Format, () => Promise<Reader>> = {
  text: () => import('./formats/text'),
  csv: () => import('./formats/csv'),
  vtt: () => import('./formats/vtt'),
  docx: () => import('./formats/docx'),
  pdf: () => import('./formats/pdf'),
};

/** Has no deadline and no cap on memory, so a server calls it only in a worker. */
export async function extractText(format: Format, bytes: Uint8Array): Promise<string> {
  if (bytes.length === 0) throw empty();
  const { read } = await READERS[format]();
  const text = cleanText(await read(bytes));
  if (text === '') throw empty();
  if (text.length > LIMITS.brief) throw tooLong(text.length);
  return text;
}
