import {
  conclusionTitle,
  describeRuleSet,
  statusOf,
  type SessionState,
} from '@council/engine/view';
import { ConclusionText } from '@/session/conclusion-text';
import { MotionText } from '@/session/motion-text';
import { StatusBadge } from '@/session/status-badge';
import { RuleCards } from '@/session/rules/rule-cards';
import { Tallies, VerdictBadge } from '@/session/tallies';
import { Transcript } from '@/session/transcript';
import { Card, Section } from '@/ui/section';

/** All that the room had seen by one step, with the latest last. */
export function Scene({ state }: { state: SessionState }) {
  const { rules, conclusion, vote, ending } = state;
  const status = statusOf(state);
  return (
    <div className="space-y-4">
      {rules && (
        <Section title="Rule seats" lead={describeRuleSet(rules.set)}>
          <RuleCards state={state} withFacts />
        </Section>
      )}
      <div>
        <Transcript state={state} />
      </div>
      {conclusion && (
        <Card title={conclusionTitle(state)}>
          <ConclusionText state={state} conclusion={conclusion} />
        </Card>
      )}
      {vote && (
        <Card title="Vote" aside={vote.result && <VerdictBadge vote={vote} result={vote.result} />}>
          <div className="space-y-3">
            <MotionText>{vote.motion}</MotionText>
            {vote.result ? (
              <Tallies state={state} vote={vote} result={vote.result} />
            ) : (
              <p className="text-soft">Ballots are hidden until the vote closes.</p>
            )}
          </div>
        </Card>
      )}
      {ending && (
        <Card title="How it ended" aside={<StatusBadge {...status} />}>
          <p>{status.statement}</p>
        </Card>
      )}
    </div>
  );
}
