import { CHARTS, formatCount, markOf, plural } from '@council/engine/view';
import { useQuery } from '@tanstack/react-query';
import { CartesianGrid, Line, LineChart, XAxis, YAxis } from 'recharts';
import { useTRPC, type Outputs } from '@/api/trpc';
import { Fold } from '@/ui/fold';
import { isFew, percent } from '../figures';
import { ChartCard } from '../parts/chart-card';
import { FigureTable } from '../parts/figure-table';
import { AXIS, Plot, Point, SHARE_AXIS } from '../parts/plot';
import { SideTitle } from '../parts/split';
import { STEADY, useScope } from '../use-chart';
import { describePeriod, shortPeriod, ticksOf } from './periods';

type Agreement = Outputs['analytics']['agreement'];
type Period = Agreement['periods'][number];

const [SIDES, MOMENT_NAMES] = CHARTS.agreement.levels;
const MOMENTS = ['opening', 'close'] as const;
type Moment = (typeof MOMENTS)[number];

export function AgreementOverTime() {
  const query = useQuery(useTRPC().analytics.agreement.queryOptions(useScope().scope, STEADY));
  return (
    <ChartCard
      wide
      question="Does discussion bring the room together?"
      definition="Agreement is the leading option’s share of one side’s positions, in sessions where at least two on that side took one. Each point is a mean over sessions, hollow where they are too few. Offline seats and empty chairs are left out, and so are late openings at the opening."
      empty="It shows once a session ends in which two people, or two AI seats, took a position."
      query={query}
    >
      {(data) => (
        <div className="grid gap-x-8 gap-y-6 sm:grid-cols-2">
          {Object.entries(SIDES).map(([side, name]) => (
            <OneSide key={side} side={side} name={name} {...data} />
          ))}
        </div>
      )}
    </ChartCard>
  );
}

function OneSide({ side, name, unit, ...all }: Agreement & { side: string; name: string }) {
  const { scope, linkTo } = useScope();
  const periods = all.periods.filter((period) => period.side === side);
  const paired = all.paired.find((one) => one.side === side);
  const colours = { opening: 'var(--soft)', close: `var(--${side === 'ai' ? 'accent' : 'ink'})` };

  function figureOf(period: Period, moment: Moment) {
    const { sessions: n, mean } = period[moment];
    if (mean === null) return { n, text: 'None' };
    // A period can reach past the filter's own dates.
    const { from = period.from, to = period.to } = scope.filter;
    return {
      n,
      text: `${percent(mean)} (n = ${formatCount(n)}${isFew(n) ? ', too few' : ''})`,
      href: linkTo({
        mark: markOf('agreement', side, moment),
        from: from > period.from ? from : period.from,
        to: to < period.to ? to : period.to,
      }),
    };
  }

  return (
    <div className="min-w-0">
      <SideTitle side={side} name={name} n={paired?.sessions ?? 0} noun="session" />
      <p className="text-[13px] text-soft">
        {paired ? (
          <>
            <Figure share={paired.opening} /> at the opening, <Figure share={paired.close} /> at the
            close
          </>
        ) : (
          <span className="leading-7">No session has both an opening and a close.</span>
        )}
      </p>
      {periods.length > 0 && (
        <>
          <Plot className="mt-3">
            <LineChart
              responsive
              className="h-44 w-full"
              data={periods}
              accessibilityLayer={false}
              margin={{ top: 8, right: 8 }}
            >
              <CartesianGrid vertical={false} stroke="var(--line)" />
              <XAxis
                {...AXIS}
                {...ticksOf(all.periods)}
                type="number"
                dataKey={({ from }: Period) => Date.parse(from)}
                tickFormatter={(time: number) => shortPeriod(unit, time)}
                padding={{ left: 12, right: 12 }}
                minTickGap={24}
              />
              <YAxis {...SHARE_AXIS} width={40} />
              {MOMENTS.map((moment) => (
                <Line
                  key={moment}
                  dataKey={`${moment}.mean`}
                  stroke={colours[moment]}
                  strokeWidth={1.5}
                  strokeDasharray={moment === 'opening' ? '3 3' : undefined}
                  isAnimationActive={false}
                  activeDot={false}
                  dot={({ cx, cy, index }) => {
                    const period = periods[index];
                    if (!period) return null;
                    const { text, ...figure } = figureOf(period, moment);
                    const title = `${describePeriod(unit, period)}, ${MOMENT_NAMES[moment].toLowerCase()}: ${text}`;
                    return (
                      <Point
                        {...{ cx, cy, title, ...figure }}
                        radius={2.5}
                        colour={colours[moment]}
                      />
                    );
                  }}
                />
              ))}
            </LineChart>
            <p className="mb-1 flex gap-4 pl-10 text-xs text-soft">
              {MOMENTS.map((moment) => (
                <span key={moment} className="flex items-center gap-1.5">
                  <span
                    className={`w-4 border-t-2 ${moment === 'opening' ? 'border-dotted' : ''}`}
                    style={{ borderColor: colours[moment] }}
                  />
                  {MOMENT_NAMES[moment]}
                </span>
              ))}
            </p>
          </Plot>
          <Fold small title="As a table" summary={`${name}, ${plural(periods.length, unit)}`}>
            <FigureTable
              caption={`${name}: mean agreement by ${unit}`}
              columns={['Opened', 'Opening', 'Close']}
              rows={periods.toReversed().map((period) => ({
                name: describePeriod(unit, period),
                cells: MOMENTS.map((moment) => figureOf(period, moment)),
              }))}
            />
          </Fold>
        </>
      )}
    </div>
  );
}

const Figure = ({ share }: { share: number }) => (
  <span className="text-xl font-semibold tracking-tight text-ink">{percent(share)}</span>
);
