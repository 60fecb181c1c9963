import { CHARTS } from '@council/engine/view';
import { ANSWERS } from '../answers';
import { ChartCard } from '../parts/chart-card';
import { SideSplits, Split } from '../parts/split';
import { useBars } from '../use-chart';
import { UNTIL_SIGNED } from './effort';

const OUTCOME_FILLS = {
  confirmed: 'bg-good',
  revised: 'bg-warn/70',
  reversed: 'bg-bad',
  inconclusive: 'bg-soft',
  unreviewed: 'bg-edge',
};

export function Outcomes() {
  return (
    <ChartCard
      question="How do decisions turn out?"
      definition="Signed decisions, by their latest review."
      empty={UNTIL_SIGNED}
      query={useBars('outcomes')}
      answer={ANSWERS.outcomes}
    >
      {({ named }) => <Split bars={named(CHARTS.outcomes.levels[0])} fills={OUTCOME_FILLS} />}
    </ChartCard>
  );
}

const SIGNING_FILLS = {
  carried: 'bg-accent',
  blocker: 'bg-accent/45',
  override: 'bg-warn/70',
  advice: 'bg-edge',
};

export function Overrides() {
  return (
    <ChartCard
      question="How often is the vote overridden?"
      definition="Signed decisions. An override is a motion signed although it was not carried. Any other is over a blocker if a voter blocked it or a rule seat’s blocker stood."
      empty={UNTIL_SIGNED}
      query={useBars('overrides')}
      answer={ANSWERS.overrides}
    >
      {({ named }) => <Split bars={named(CHARTS.overrides.levels[0])} fills={SIGNING_FILLS} />}
    </ChartCard>
  );
}

const DISSENT_FILLS = { yes: 'bg-accent', no: 'bg-accent/30', unclear: 'bg-edge' };

export function Dissent() {
  const [sides, findings] = CHARTS.dissent.levels;
  return (
    <ChartCard
      wide
      question="Does dissent prove right?"
      definition="The objections to reviewed decisions, by what the latest review found. There is one for each seat that dissented, and for each rule seat whose blocker was signed over."
      empty="It shows once a decision with dissent has been reviewed."
      query={useBars('dissent')}
      answer={ANSWERS.dissent}
    >
      {({ named }) => (
        <SideSplits
          sides={sides}
          noun="objection"
          fills={DISSENT_FILLS}
          barsOf={(side) => named(findings, side)}
        />
      )}
    </ChartCard>
  );
}
