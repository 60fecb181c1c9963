import { isUtf8 } from 'node:buffer';
import { Unreadable } from '../unreadable';

/** Drops a byte-order mark, and gives every line the same ending. */
export function read(bytes: Uint8Array): string {
  // UTF-16 with no mark passes for UTF-8, but opens with a NUL beside its first letter.
  if (!isUtf8(bytes) || bytes.subarray(0, 2).includes(0)) {
    throw new Unreadable(
      'file-not-utf8',
      'is not UTF-8 text. Save it again as UTF-8, or from Excel as “CSV UTF-8”.',
    );
  }
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
}
