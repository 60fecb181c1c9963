import { SAMPLE_STATEMENT, type SessionState } from '@council/engine/view';
import { IconFlask } from '@tabler/icons-react';
import { Badge } from '@/ui/badge';

export function SampleBadge({ state }: { state: SessionState }) {
  if (!state.sample) return null;
  return (
    <Badge tone="accent" title={SAMPLE_STATEMENT}>
      <IconFlask aria-hidden /> Sample data
    </Badge>
  );
}
