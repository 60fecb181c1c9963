import {
  chairsTurn,
  CONCLUSION_SOURCES,
  describeHolder,
  groundingOnRecord,
  meaningOfVerdict,
  NO_ADVICE,
  seatWithRole,
  stepsIn,
  type Conclusion,
  type SessionState,
} from '@council/engine/view';
import { Badge } from '@/ui/badge';
import { Markdown } from '@/ui/markdown';
import { PlanText } from './plan/plan-text';
import { DirectionText } from './rules/direction-text';
import { isOneWord, SectionList } from './sections/section-list';
import { UnsupportedClaims } from './stages/flags';
import { ReturnedReplies } from './stages/progress';

export function ConclusionText({
  state,
  conclusion,
}: {
  state: SessionState;
  conclusion: Conclusion;
}) {
  if (stepsIn(conclusion).length > 0) return <PlanText state={state} conclusion={conclusion} />;
  const { source, recommendation, reasoning, sections = [] } = conclusion;
  const direction = state.rules?.direction;
  const verdict = meaningOfVerdict(state);
  const grounding = groundingOnRecord(state);
  const chair = seatWithRole(state, 'chair')?.holder;
  const model = source === 'chair' && chair?.kind === 'model' && describeHolder(chair);
  const turn = model && chairsTurn(state);
  if (direction) {
    const author = `Code worked out the direction. ${source === 'computed' ? 'No model worded any of this' : `The why is the ${source}’s`}`;
    return (
      <div className="space-y-3">
        <DirectionText state={state} conclusion={conclusion} direction={direction} />
        {turn && <ReturnedReplies turn={turn} />}
        <p className="text-xs text-soft">
          {author}
          {model && `, written by ${model}`}.
        </p>
      </div>
    );
  }
  return (
    <div className="space-y-2.5">
      {model && state.termination === 'OneCall' && (
        <Badge tone="warn">One model’s work, with no checks</Badge>
      )}
      <SectionList
        state={state}
        sections={sections.filter(isOneWord)}
        className="flex! flex-wrap"
      />
      {verdict && <p className="text-soft">{verdict}</p>}
      <p dir="auto" className="leading-relaxed font-medium whitespace-pre-line">
        {recommendation}
      </p>
      <Markdown>{reasoning}</Markdown>
      <SectionList
        state={state}
        sections={sections.filter((section) => !isOneWord(section))}
        className="mt-4 gap-y-4 border-t pt-4 pb-1"
      />
      {grounding && <UnsupportedClaims state={state} grounding={grounding} />}
      {turn && <ReturnedReplies turn={turn} />}
      <p className="text-xs text-soft">
        {CONCLUSION_SOURCES[source]}
        {model ? `, ${model}. ${NO_ADVICE}` : '.'}
      </p>
    </div>
  );
}
