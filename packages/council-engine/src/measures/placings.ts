import { latestReview } from '../follow-up/reviews';
import { providersDiffered } from '../record/plan-vote';
import type { SessionState } from '../session/state';
import { Side } from '../session/terms';
import { agreementOf, MOMENTS, sidesDiffer } from './agreement';
import { changesOf } from './changes';
import {
  bandOf,
  BANDS,
  Chart,
  CHARTS,
  LABEL_SEPARATOR,
  markOf,
  type Names,
  type Path,
} from './charts';
import { minutesToDecision, roundsToDecision, shareOfFloor } from './effort';
import { checkedRules, debateVerdictOf } from './findings';
import { forecastOf, judgedObjections, signingOf } from './hindsight';

/** Where a session stands in a chart. It may stand in one bar several times. */
interface Place {
  path: Path;
  /** Its own figure, in a chart that averages. Otherwise it counts as one. */
  amount?: number;
  /** The name of its group, where the chart has none for it. */
  group?: string;
}

const inBar = (bar: string | undefined, ...group: Path): Place[] =>
  bar ? [{ path: [...group, bar] }] : [];

const yesOrNo = (fact: boolean | undefined) =>
  fact === undefined ? undefined : fact ? 'yes' : 'no';

const figure = (amount: number | undefined, pathOf: (amount: number) => Path): Place[] =>
  amount === undefined ? [] : [{ path: pathOf(amount), amount }];

const PLACES: Record<Chart, (state: SessionState) => Place[]> = {
  agreement: (state) =>
    Side.options.flatMap((side) =>
      (['opening', 'close'] as const).flatMap((moment) =>
        figure(agreementOf(state, moment, side), () => [side, moment]),
      ),
    ),
  ballots: (state) =>
    Side.options.flatMap((side) =>
      figure(agreementOf(state, 'vote', side), (its) => [side, bandOf(BANDS.ballots, its * 100)]),
    ),
  differ: (state) => MOMENTS.flatMap((at) => inBar(yesOrNo(sidesDiffer(state, at)), at)),
  changes: (state) => changesOf(state).flatMap(({ side, after }) => inBar(after, side)),

  floor: (state) =>
    Object.entries(shareOfFloor(state) ?? {}).map(([bar, amount]) => ({ path: [bar], amount })),
  minutes: (state) => figure(minutesToDecision(state), (its) => [bandOf(BANDS.minutes, its)]),
  rounds: (state) => figure(roundsToDecision(state), (its) => [bandOf(BANDS.rounds, its)]),
  endings: (state) => inBar(state.termination),

  plans: (state) => inBar(yesOrNo(providersDiffered(state))),
  debates: (state) => inBar(debateVerdictOf(state)),
  rules: (state) =>
    checkedRules(state).map(({ id, name, fired }) => {
      return { path: [id, fired ? 'yes' : 'no'], group: name };
    }),

  overrides: (state) => inBar(signingOf(state)),
  outcomes: (state) => inBar(state.decision && (latestReview(state)?.outcome ?? 'unreviewed')),
  calibration(state) {
    const forecast = forecastOf(state);
    if (!forecast) return [];
    return figure(forecast.percent, (its) => [bandOf(BANDS.calibration, its), forecast.happened]);
  },
  dissent: (state) =>
    judgedObjections(state).flatMap(({ side, happened }) => inBar(happened, side)),
};

/** A session's part in one bar of one chart. */
export interface Placing {
  chart: Chart;
  mark: string;
  label: string;
  /** Its own figure, or how many times it counts. */
  amount: number;
}

/** A session counts in no chart until it has ended. */
export function placingsOf(state: SessionState): Placing[] {
  const placings = new Map<string, Placing>();
  for (const chart of state.ending ? Chart.options : []) {
    for (const { amount = 1, ...place } of PLACES[chart](state)) {
      const mark = markOf(chart, ...place.path);
      const total = amount + (placings.get(mark)?.amount ?? 0);
      placings.set(mark, { chart, mark, label: labelOf(chart, place), amount: total });
    }
  }
  return [...placings.values()];
}

function labelOf(chart: Chart, { path, group }: Place): string {
  const levels: readonly Names[] = CHARTS[chart].levels;
  const names = path.map((id, level) => levels[level]?.[id] ?? group);
  return [CHARTS[chart].subject, ...names].join(LABEL_SEPARATOR);
}
