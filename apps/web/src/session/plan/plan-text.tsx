import {
  caveatOf,
  describeAuthor,
  planOnRecord,
  stepsIn,
  TOP_SCORE,
  type Conclusion,
  type SessionState,
} from '@council/engine/view';
import { Badge } from '@/ui/badge';
import { Markdown } from '@/ui/markdown';
import { Notice } from '@/ui/notice';
import { PlanGraph } from './graph';
import { StepList } from './step-list';

/** A conclusion that is a plan. */
export function PlanText({ state, conclusion }: { state: SessionState; conclusion: Conclusion }) {
  const steps = stepsIn(conclusion);
  const caveat = caveatOf(state);
  const record = planOnRecord(state);
  const { critique, revision } = record ?? {};
  const score = critique ? `Scored ${critique.total} of ${TOP_SCORE}` : 'Not scored';
  return (
    <div className="space-y-3">
      {caveat && !state.sample && <Notice tone="warn">{caveat.statement}</Notice>}
      <p dir="auto" className="leading-relaxed font-medium whitespace-pre-line">
        {conclusion.recommendation}
      </p>
      <Badge>{revision ? 'Revised once, and not scored again' : score}</Badge>
      <PlanGraph steps={steps} />
      <StepList steps={steps} />
      <Markdown className="border-t pt-3">{conclusion.reasoning}</Markdown>
      {record && <p className="text-xs text-soft">{describeAuthor(state, record)}</p>}
    </div>
  );
}
