import { describeRuleSet, type Detail } from '@council/engine/view';
import { RuleCards } from '@/session/rules/rule-cards';
import { Section } from '@/ui/section';
import { useRoom } from '../use-room';
import { StateFactsButton } from './state-facts';

/** The rule seats have their say first, so their cards head the transcript, and change in place. */
export function RuleChecks({ depth }: { depth: Detail }) {
  const { state } = useRoom();
  const { rules, conclusion } = state;
  if (!rules || (depth === 'result' && conclusion)) return null;
  return (
    <Section
      title="Rule seats"
      lead={describeRuleSet(rules.set)}
      className={state.phase === 'openings' ? 'mt-6' : 'mb-3'}
    >
      <RuleCards
        state={state}
        withFacts={depth === 'all'}
        controls={(seatId) => <StateFactsButton seatId={seatId} />}
      />
    </Section>
  );
}
