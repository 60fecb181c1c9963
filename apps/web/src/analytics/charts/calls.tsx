import {
  describeGroup,
  formatCost,
  markOf,
  plural,
  sum,
  type Grouping,
} from '@council/engine/view';
import { useQuery } from '@tanstack/react-query';
import { useTRPC, type Outputs } from '@/api/trpc';
import { duration, outOf, percent, shareOf } from '../figures';
import { BarList, type Row } from '../parts/bar-list';
import { ChartCard } from '../parts/chart-card';
import { STEADY, useScope } from '../use-chart';

type Calls = Outputs['analytics']['calls'];
type Group = Calls['groups'][number];
type Timed = Outputs['analytics']['latency']['groups'][number];
type Reading = Pick<Row, 'value' | 'note' | 'n'> & { figure: number; mark?: 'called' | 'failed' };

const EMPTY = 'It shows once a session that called a model has ended.';

const seconds = (ms: number) => duration(ms / 1000, 'narrow');
const total = ({ groups }: Calls, figure: 'cost' | 'calls' | 'failures') =>
  sum(groups.map((group) => group[figure]));

function cost({ cost: figure, calls, unpriced, sessions }: Group): Reading {
  if (unpriced === calls) {
    return {
      figure,
      value: 'Unknown',
      note: `${plural(calls, 'call')}, none priced`,
      mark: 'called',
    };
  }
  const note =
    unpriced > 0
      ? `${outOf(unpriced, calls)} calls unpriced`
      : `${formatCost(figure / sessions)} a session`;
  return {
    figure,
    value: formatCost(figure),
    note: `${plural(sessions, 'session')} · ${note}`,
    mark: 'called',
  };
}

function failures({ failures: failed, calls: n }: Group): Reading {
  const mark = failed > 0 ? 'failed' : undefined;
  return {
    figure: failed / n,
    value: percent(failed / n),
    note: `${outOf(failed, n)} calls`,
    n,
    mark,
  };
}

function latency({ latency: [median, slow], answered: n }: Timed): Reading {
  const note = `${plural(n, 'call')} · 95% in ${seconds(slow)}`;
  return { figure: median, value: seconds(median), note, n, mark: 'called' };
}

interface RankedProps<One> {
  grouping: Grouping;
  groups: readonly One[];
  read: (group: One) => Reading;
}

/** The greatest figure comes first, and fills its bar. */
function Ranked<One extends { name: string }>({ grouping, groups, read }: RankedProps<One>) {
  const { linkTo } = useScope();
  const readings = groups.map((group) => ({ id: group.name, ...read(group) }));
  const most = Math.max(...readings.map(({ figure }) => figure));
  const rows = readings
    .sort((a, b) => b.figure - a.figure)
    .map(({ id, figure, mark, ...row }) => ({
      ...row,
      id,
      name: describeGroup(grouping, id),
      length: most && figure / most,
      href: mark && linkTo({ mark: markOf(mark, grouping, id) }),
    }));
  return <BarList rows={rows} />;
}

export function CallCharts({ by }: { by: Grouping }) {
  const { analytics } = useTRPC();
  const input = { ...useScope().scope, by };
  const query = useQuery(analytics.calls.queryOptions(input, STEADY));
  const timed = useQuery(analytics.latency.queryOptions(input, STEADY));
  return (
    <>
      <ChartCard
        question="What do the models cost?"
        definition="The estimated cost of every call that ended, failed ones too. A call of unknown price adds nothing."
        empty={EMPTY}
        query={query}
        answer={(calls) =>
          `${formatCost(total(calls, 'cost'))} over ${plural(total(calls, 'calls'), 'call')}.`
        }
      >
        {(calls) => <Ranked {...calls} read={cost} />}
      </ChartCard>
      <ChartCard
        question="How often do calls fail?"
        definition="Calls that met an error, a refusal or a timeout, or whose reply did not fit its form. One that the room stopped has not failed."
        empty={EMPTY}
        query={query}
        answer={(calls) =>
          `${shareOf(total(calls, 'failures'), total(calls, 'calls'))} calls failed.`
        }
      >
        {(calls) => <Ranked {...calls} read={failures} />}
      </ChartCard>
      <ChartCard
        question="How long does an answer take?"
        definition="The time from the start of a call to its last word, over the calls that were answered."
        empty={EMPTY}
        query={timed}
        answer={() => 'The median, slowest first.'}
      >
        {(calls) => <Ranked {...calls} read={latency} />}
      </ChartCard>
    </>
  );
}
