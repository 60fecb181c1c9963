import { MISSING, type Declaration, type Remark, type SessionState } from '@council/engine/view';
import { Markdown } from '@/ui/markdown';
import { PositionLine } from './position-line';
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
  const { speech = MISSING, at } = remark;
  return (
    <StatementFrame state={state} statement={remark} manner={speech && 'remark'} at={at}>
      {speech && <Markdown>{speech}</Markdown>}
      {declaration && <PositionLine state={state} declaration={declaration} />}
    </StatementFrame>
  );
}
