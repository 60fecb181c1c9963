import { Prisma } from '../generated/client';

/**
 * Postgres's parser drops whatever looks like an HTML tag, and reads "monthly/annual" as one path.
 * So it is given a control character in place of each of these, which no passage holds.
 */
const MISREAD = '</';
const STAND_INS = '\u0001\u0002';

export const disguised = (text: Prisma.Sql | string) =>
  Prisma.sql`translate(${text}, ${MISREAD}, ${STAND_INS})`;

export const undisguised = (text: Prisma.Sql) =>
  Prisma.sql`translate(${text}, ${STAND_INS}, ${MISREAD})`;

export const stemsOf = (text: Prisma.Sql | string) =>
  Prisma.sql`to_tsvector('english', ${disguised(text)})`;

/** Matches these words in this order. It reads no operators, so any text is a valid phrase. */
export const phraseQuery = (phrase: string) =>
  Prisma.sql`phraseto_tsquery('english', ${disguised(phrase)})`;
