import { optionLabel, type Declaration, type SessionState } from '@council/engine/view';
import { Badge } from '@/ui/badge';

export function PositionLine({
  state,
  declaration: { optionId, confidence, changedFrom },
}: {
  state: SessionState;
  declaration: Declaration;
}) {
  return (
    <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-soft">
      <Badge tone="accent">Backs {optionLabel(state, optionId)}</Badge>
      {confidence && <span>{confidence} confidence</span>}
      {changedFrom && <Badge tone="warn">Changed from {optionLabel(state, changedFrom)}</Badge>}
    </p>
  );
}
