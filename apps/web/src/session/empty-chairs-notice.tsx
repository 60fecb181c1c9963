import { emptyChairsLine, type SessionState } from '@council/engine/view';
import { Notice } from '@/ui/notice';

export function EmptyChairsNotice({
  state,
  className,
}: {
  state: SessionState;
  className?: string;
}) {
  const line = emptyChairsLine(state);
  return (
    line && (
      <Notice tone="warn" className={className}>
        {line}
      </Notice>
    )
  );
}
