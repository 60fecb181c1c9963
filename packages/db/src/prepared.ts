import { Prisma } from './generated/client';

const MARK = '/* prepared */';
const names = new Map<string, string>();

/** Starts a statement that a room waits for, to have it planned once. Its text must never vary. */
export const PREPARED = Prisma.raw(MARK);

/** The driver prepares a statement that has a name. */
export function nameOfStatement({ sql }: { sql: string }): string {
  if (!sql.includes(MARK)) return '';
  const name = names.get(sql) ?? `council_${names.size}`;
  names.set(sql, name);
  return name;
}
