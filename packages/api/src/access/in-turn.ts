import pLimit, { type LimitFunction } from 'p-limit';

/** More than a browser asks of one server at a time. */
const AT_ONCE = 8;

export type InTurn = ReturnType<typeof createTurns>;

/** Works on a few of one asker's reads at a time, since each may hold a whole log in memory. */
export function createTurns() {
  const lines = new Map<string, { limit: LimitFunction; waiting: number }>();
  return async <T>(asker: string, work: () => Promise<T>): Promise<T> => {
    const line = lines.get(asker) ?? { limit: pLimit(AT_ONCE), waiting: 0 };
    lines.set(asker, line);
    line.waiting++;
    try {
      return await line.limit(work);
    } finally {
      if (--line.waiting === 0) lines.delete(asker);
    }
  };
}
