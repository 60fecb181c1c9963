import type { SessionState } from '@council/engine';

/** YYYY-MM, of an ISO 8601 time in UTC. */
export const monthOf = (time: string): string => time.slice(0, 7);

interface SpendRow {
  session_id: string;
  month: string;
  model: string;
  calls: number;
  unpriced: number;
  cost: number;
}

/** Rows of `session_spend`. A call belongs to the month in which it started, whose cap let it through. */
export function spendOf({ id, turns }: SessionState): SpendRow[] {
  const rows: SpendRow[] = [];
  for (const { holder, calls } of turns) {
    if (holder.kind !== 'model') continue;
    const { model } = holder;
    for (const { startedAt, reserved, end } of calls) {
      const month = monthOf(startedAt);
      let row = rows.find((one) => one.model === model && one.month === month);
      if (!row) rows.push((row = { session_id: id, month, model, calls: 0, unpriced: 0, cost: 0 }));
      const cost = end ? end.cost : reserved;
      row.calls += 1;
      if (cost === null) row.unpriced += 1;
      else row.cost += cost;
    }
  }
  return rows;
}
