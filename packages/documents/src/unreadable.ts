import { formatCount, LIMITS } from '@council/engine/view';
import type { FileRefusalId } from './rules';

/** A reader's refusal. Its message reads on from the file's name, which the reader is not told. */
export class Unreadable extends Error {
  override readonly name = 'Unreadable';

  constructor(
    readonly id: FileRefusalId,
    reason: string,
  ) {
    super(reason);
  }
}

export const damaged = (how: string) =>
  new Unreadable('file-damaged', `is damaged: ${how}. Save or download it again.`);

export const locked = () =>
  new Unreadable('file-locked', 'is locked with a password. Save a copy without one.');

export const scanned = () =>
  new Unreadable(
    'file-scanned',
    'looks scanned: it has pictures but no text to read. Attach the original, or run text recognition (OCR) on it.',
  );

export const empty = () =>
  new Unreadable('file-empty', 'is empty. Check that it was saved, or choose another file.');

/** `where` is for a reader that stopped early, and so does not know the whole length. */
export const tooLong = (characters: number, where = '') =>
  new Unreadable(
    'file-oversized',
    `has ${formatCount(characters)} characters${where}; the limit for the whole brief is ${formatCount(LIMITS.brief)}. Attach only the part that matters.`,
  );
