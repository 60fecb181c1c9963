import { CHARTS, formatCount } from '@council/engine/view';
import { CartesianGrid, ReferenceLine, Scatter, ScatterChart, XAxis, YAxis } from 'recharts';
import { ANSWERS } from '../answers';
import { sessionsIn, totalOf, type BarChart } from '../bar-chart';
import { isFew, outOf, percent } from '../figures';
import { ChartCard } from '../parts/chart-card';
import { FigureTable } from '../parts/figure-table';
import { Plot, Point, SHARE_AXIS } from '../parts/plot';
import { useBars } from '../use-chart';

const [BANDS, FINDINGS] = CHARTS.calibration.levels;
const DIAGONAL = [
  { x: 0, y: 0 },
  { x: 1, y: 1 },
] as const;
const TITLE = { fill: 'var(--soft)', fontSize: 11 };

function bandsOf({ named }: BarChart) {
  return Object.entries(BANDS).flatMap(([id, name]) => {
    const bars = named(FINDINGS, id);
    const [n, right] = [sessionsIn(bars), bars[0]?.sessions ?? 0];
    return n > 0 ? { name, bars, n, right, said: totalOf(bars) / n / 100, found: right / n } : [];
  });
}

export function Calibration() {
  return (
    <ChartCard
      wide
      question="Are deciders as right as they are sure?"
      definition="The confidence given at signing, against how often a review found that the expected result happened, for all deciders together. A point below the line is overconfidence, and a hollow one rests on too few decisions. The Brier score is the mean squared error: 0 is perfect, and always saying 50% scores 0.25."
      empty="It shows once a review has found whether an expected result happened."
      query={useBars('calibration')}
      answer={ANSWERS.calibration}
    >
      {(chart) => <Bands bands={bandsOf(chart)} />}
    </ChartCard>
  );
}

function Bands({ bands }: { bands: ReturnType<typeof bandsOf> }) {
  return (
    <div className="grid items-start gap-x-8 gap-y-4 sm:grid-cols-2">
      <Plot className="h-60">
        <ScatterChart
          responsive
          className="size-full"
          accessibilityLayer={false}
          margin={{ top: 8, right: 16 }}
        >
          <CartesianGrid stroke="var(--line)" />
          <XAxis
            {...SHARE_AXIS}
            dataKey="said"
            height={40}
            label={{ ...TITLE, value: 'Confidence', position: 'insideBottom' }}
          />
          <YAxis
            {...SHARE_AXIS}
            dataKey="found"
            width={56}
            label={{
              ...TITLE,
              value: 'Happened',
              angle: -90,
              position: 'insideLeft',
              textAnchor: 'middle',
            }}
          />
          <ReferenceLine segment={DIAGONAL} stroke="var(--soft)" strokeDasharray="3 3" />
          {bands.map(({ name, n, right, said, found }) => (
            <Scatter
              key={name}
              data={[{ said, found }]}
              isAnimationActive={false}
              shape={({ cx, cy }) => (
                <Point
                  {...{ cx, cy, n }}
                  radius={4.5}
                  colour="var(--accent)"
                  title={`${name} sure: it happened in ${outOf(right, n)}`}
                />
              )}
            />
          ))}
        </ScatterChart>
      </Plot>
      <FigureTable
        caption="Decisions by confidence, and whether the expected result happened"
        columns={['Confidence', 'Happened', 'Did not', 'Share']}
        rows={bands.map(({ name, bars, n, found }) => ({
          name,
          cells: [
            ...bars.map(({ sessions, href }) => ({ text: formatCount(sessions), href })),
            { text: isFew(n) ? 'Too few' : percent(found) },
          ],
        }))}
      />
    </div>
  );
}
