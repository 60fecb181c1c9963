import { CHARTS, firedRules } from '@council/engine/view';
import { ANSWERS } from '../answers';
import { totalOf } from '../bar-chart';
import { outOf, percent } from '../figures';
import { BarList } from '../parts/bar-list';
import { ChartCard } from '../parts/chart-card';
import { Split } from '../parts/split';
import { useBars } from '../use-chart';

export function Plans() {
  return (
    <ChartCard
      question="How often do Plan’s providers disagree?"
      definition="Plans in which an entry fell below the threshold of similarity to the leading one, in either round. A plan with one entry, or with the fallback, is left out."
      empty="It shows once a Plan has chosen among two entries or more."
      query={useBars('plans')}
      answer={ANSWERS.plans}
    >
      {({ named }) => (
        <Split bars={named(CHARTS.plans.levels[0])} fills={{ yes: 'bg-accent', no: 'bg-edge' }} />
      )}
    </ChartCard>
  );
}

const VERDICT_FILLS = {
  agreed: 'bg-good/45',
  survived: 'bg-good',
  modified: 'bg-warn/70',
  overturned: 'bg-bad',
  none: 'bg-edge',
};

export function Debates() {
  return (
    <ChartCard
      question="Does the leading draft survive a Debate?"
      definition="Concluded Debates, by the chair’s verdict. Where the drafts agreed, none was attacked."
      empty="It shows once a Debate has concluded."
      query={useBars('debates')}
      answer={ANSWERS.debates}
    >
      {({ named }) => <Split bars={named(CHARTS.debates.levels[0])} fills={VERDICT_FILLS} />}
    </ChartCard>
  );
}

export function Rules() {
  const [, findings] = CHARTS.rules.levels;
  return (
    <ChartCard
      wide
      question="Which rules fire?"
      definition="For each rule, the sessions in which it fired, out of those that stated the facts to check it. A session counts by its last check, and a rule goes by its latest wording."
      empty="It shows once a session ends in which a rule was checked."
      query={useBars('rules')}
      answer={ANSWERS.rules}
    >
      {({ bars, named, at }) => (
        <BarList
          wide
          rows={firedRules(bars)
            .sort((a, b) => at(b.id, 'yes') - at(a.id, 'yes'))
            .map(({ id, name }) => {
              const checks = named(findings, id);
              const [fired, n] = [at(id, 'yes'), totalOf(checks)];
              const [length, note] = [fired / n, `Fired in ${outOf(fired, n)}`];
              return { id, name, n, length, note, value: percent(length), href: checks[0]?.href };
            })}
        />
      )}
    </ChartCard>
  );
}
