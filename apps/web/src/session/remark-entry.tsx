import {
  MISSING,
  optionLabel,
  type Declaration,
  type Remark,
  type SessionState,
} from '@council/engine/view';
import { Markdown } from '@/ui/markdown';
import { PositionBadge, PositionLine } from './position-line';
import { StatementFrame } from './statement-frame';

export function RemarkEntry({
  state,
  remark,
  declaration,
}: {
  state: SessionState;
  remark: Remark;
  declaration?: Declaration;
}) {
  const { speech = MISSING, withdraws, at } = remark;
  return (
    <StatementFrame state={state} statement={remark} manner={speech && 'remark'} at={at}>
      {speech && <Markdown>{speech}</Markdown>}
      {declaration && <PositionLine state={state} declaration={declaration} />}
      {withdraws && (
        <p>
          <PositionBadge move="Withdrew from">{optionLabel(state, withdraws)}</PositionBadge>
        </p>
      )}
    </StatementFrame>
  );
}
