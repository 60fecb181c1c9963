import {
  CONCLUSION_SOURCES,
  describeHolder,
  NO_ADVICE,
  seatWithRole,
  type Conclusion,
  type SessionState,
} from '@council/engine/view';
import { Markdown } from '@/ui/markdown';

export function ConclusionText({
  state,
  conclusion,
}: {
  state: SessionState;
  conclusion: Conclusion;
}) {
  const { source, recommendation, reasoning } = conclusion;
  const chair = seatWithRole(state, 'chair')?.holder;
  const model = source === 'chair' && chair?.kind === 'model' && describeHolder(chair);
  return (
    <div className="space-y-2.5">
      <p dir="auto" className="leading-relaxed font-medium whitespace-pre-line">
        {recommendation}
      </p>
      <Markdown>{reasoning}</Markdown>
      <p className="text-xs text-soft">
        {CONCLUSION_SOURCES[source]}
        {model ? `, ${model}. ${NO_ADVICE}` : '.'}
      </p>
    </div>
  );
}
