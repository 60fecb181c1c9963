import { BANDS, formatCount, TERMINATIONS } from '@council/engine/view';
import { ANSWERS } from '../answers';
import { percent } from '../figures';
import { BarList } from '../parts/bar-list';
import { ChartCard } from '../parts/chart-card';
import { Columns } from '../parts/columns';
import { useBars } from '../use-chart';

export const UNTIL_SIGNED = 'It shows once a decision is signed.';

export function TimeToDecision() {
  return (
    <ChartCard
      question="How long does a decision take?"
      definition="Signed decisions, by the time from the start to the signature. Time in the lobby is left out."
      empty={UNTIL_SIGNED}
      query={useBars('minutes')}
      answer={ANSWERS.minutes}
    >
      {({ named }) => <Columns bars={named(BANDS.minutes)} />}
    </ChartCard>
  );
}

export function RoundsToDecision() {
  return (
    <ChartCard
      question="How many rounds does it take?"
      definition="Signed decisions, by the rounds in which any seat answered. A protocol’s phase for its seats is one round; openings and rule checks are none."
      empty={UNTIL_SIGNED}
      query={useBars('rounds')}
      answer={ANSWERS.rounds}
    >
      {({ named }) => <Columns bars={named(BANDS.rounds)} />}
    </ChartCard>
  );
}

export function Endings() {
  return (
    <ChartCard
      wide
      question="Why do sessions end?"
      definition="Every ended session, by the reason that its record gives for stopping."
      empty="It shows once a session has ended."
      query={useBars('endings')}
    >
      {({ named, sessions: n }) => (
        <BarList
          wide
          rows={named(TERMINATIONS)
            .filter(({ sessions }) => sessions > 0)
            .sort((a, b) => b.sessions - a.sessions)
            .map(({ sessions, ...bar }) => {
              const length = sessions / n;
              return { ...bar, length, value: `${formatCount(sessions)} · ${percent(length)}` };
            })}
        />
      )}
    </ChartCard>
  );
}
