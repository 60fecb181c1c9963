import { markOf, sum, type Chart, type Names, type Path } from '@council/engine/view';
import type { Outputs } from '@/api/trpc';

type Bars = Outputs['analytics']['bars'];

export interface Bar {
  id: string;
  name: string;
  sessions: number;
  /** The sum of those sessions' figures, or how many times they count. */
  total: number;
  /** Absent where there is no session to see. */
  href?: string;
}

export interface BarChart extends Bars {
  /** One bar for each name, in their order, within a group if the chart has groups. */
  named: (names: Names, ...group: Path) => Bar[];
  /** The total of one bar. */
  at: (...path: Path) => number;
}

/** The server sends only the bars that have a session. This reads the rest as empty. */
export function readBars(chart: Chart, data: Bars, linkTo: (mark: string) => string): BarChart {
  const find = (...path: Path) => data.bars.find(({ mark }) => mark === markOf(chart, ...path));
  return {
    ...data,
    at: (...path) => find(...path)?.total ?? 0,
    named: (names, ...group) =>
      Object.entries(names).map(([id, name]) => {
        const { sessions = 0, total = 0, mark } = find(...group, id) ?? {};
        return { id, name, sessions, total, href: mark && linkTo(mark) };
      }),
  };
}

export const totalOf = (bars: readonly { total: number }[]): number =>
  sum(bars.map(({ total }) => total));

export const sessionsIn = (bars: readonly { sessions: number }[]): number =>
  sum(bars.map(({ sessions }) => sessions));
