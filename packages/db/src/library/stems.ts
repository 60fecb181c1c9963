import { Prisma } from '../generated/client';

const NOT_A_WORD = /[^\p{L}\p{N}\p{M}]\p{M}*/gu;
/** Postgres drops a word of over 2 KB, also from a headline. */
const OVERLONG = /(\S{200})(\S)/gu;
const ACCENTS = /[\u0300-\u036f]/g;

const blank = (text: string) => ' '.repeat(text.length);

function folded(letter: string): string {
  const plain = letter.toLowerCase().normalize('NFD').replace(ACCENTS, '');
  return plain.length === letter.length ? plain : letter;
}

/**
 * Only the words, in lower case and with no accents, each where it stands in the text's normal form.
 * Given the text itself, Postgres drops whatever looks like an HTML tag, reads "monthly/annual" as one
 * path, and in the C locale takes a curly quote for a letter.
 */
export const searchable = (text: string): string =>
  text
    .normalize()
    .replace(NOT_A_WORD, blank)
    .replace(OVERLONG, (_all, kept: string, next: string) => kept + blank(next))
    .replace(/[^a-z\d ]/gu, folded);

export const stemsOf = (text: string) => Prisma.sql`to_tsvector('english', ${searchable(text)})`;

/** Matches these words in this order. It reads no operators, so any text is a valid phrase. */
export const phraseQuery = (phrase: string) =>
  Prisma.sql`phraseto_tsquery('english', ${searchable(phrase)})`;

export const anyOf = (phrases: readonly string[]) =>
  Prisma.sql`(${Prisma.join(phrases.map(phraseQuery), ' || ')})`;
