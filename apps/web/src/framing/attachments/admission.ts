import { formatOf, requireWithinSize } from '@council/documents/rules';
import { briefLength, formatCount, LIMITS, type Attachment } from '@council/engine/view';

/** What the form holds already. */
export interface Held {
  value: Attachment[];
  briefCharacters: number;
}

export const charactersIn = ({ value, briefCharacters }: Held): number =>
  briefCharacters + briefLength({ brief: '', attachments: value });

/** Spares the upload of a file that is sure to be refused. */
export function requireWorthSending({ name, size }: File, { value }: Held): void {
  formatOf(name);
  requireWithinSize(name, size);
  if (value.length < LIMITS.attachments) return;
  throw new Error(
    `“${name}” was not added: the limit is ${LIMITS.attachments} attachments. Remove one first.`,
  );
}

export function requireRoomFor({ name, text }: Attachment, held: Held): void {
  const twin = held.value.find((attachment) => attachment.text === text);
  if (twin) {
    throw new Error(
      `“${name}” is attached already${twin.name === name ? '' : `, as “${twin.name}”`}.`,
    );
  }
  const length = charactersIn(held) + text.length;
  if (length <= LIMITS.brief) return;
  throw new Error(
    `“${name}” would bring the brief to ${formatCount(length)} characters; the limit is ${formatCount(LIMITS.brief)}. Attach a part of it, or remove something else.`,
  );
}
