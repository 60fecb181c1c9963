import { basename, extname } from 'node:path';
import { FileRefusal, readAttachment } from '@council/documents';
import { COUNCIL_FILE_MEGABYTES, LIMITS, type Attachment } from '@council/engine';
import { readBytes, readText } from '../read-text';
import { BadInput, blaming } from './bad-input';

/** A document is attached, as in the app. What has no ending to go by, such as a pipe, is the brief's own text. */
export async function readBriefs(files: readonly string[]) {
  const texts: string[] = [];
  const attachments: Attachment[] = [];
  for (const file of files) {
    await blaming(file, async () => {
      if (extname(file)) attachments.push(await readDocument(file));
      else texts.push(await readText(file, COUNCIL_FILE_MEGABYTES));
    });
  }
  return { texts, attachments };
}

async function readDocument(file: string): Promise<Attachment> {
  const bytes = await readBytes(file, LIMITS.attachmentBytes);
  try {
    return await readAttachment(basename(file), bytes);
  } catch (error) {
    if (!(error instanceof FileRefusal)) throw error;
    const asText =
      error.id === 'file-unsupported' ? ['If it is plain text, use --brief - < FILE.'] : [];
    throw new BadInput([error.message, ...asText]);
  }
}
