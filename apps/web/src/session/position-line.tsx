import { optionLabel, type Declaration, type SessionState } from '@council/engine/view';
import { Badge } from '@/ui/badge';

const MOVES = { Backs: 'accent', 'Changed from': 'warn', 'Withdrew from': 'warn' } as const;

/** An option is often an order, such as "Wait for Q3", which would run on from the verb unless quoted. */
export function PositionBadge({ move, children }: { move: keyof typeof MOVES; children: string }) {
  return (
    <Badge tone={MOVES[move]}>
      <span>
        {move} <q dir="auto">{children}</q>
      </span>
    </Badge>
  );
}

export function PositionLine({
  state,
  declaration: { optionId, confidence, changedFrom },
}: {
  state: SessionState;
  declaration: Declaration;
}) {
  return (
    <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-soft">
      <PositionBadge move="Backs">{optionLabel(state, optionId)}</PositionBadge>
      {confidence && <span>{confidence} confidence</span>}
      {changedFrom && (
        <PositionBadge move="Changed from">{optionLabel(state, changedFrom)}</PositionBadge>
      )}
    </p>
  );
}
