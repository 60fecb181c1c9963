import { councilSeats, type SessionState } from '@council/engine/view';
import { IconPlugOff } from '@tabler/icons-react';
import { Badge } from '@/ui/badge';

export function OfflineBadge({ state }: { state: SessionState }) {
  if (!councilSeats(state).some(({ holder }) => holder.kind === 'offline')) return null;
  return (
    <Badge title="Offline seats have no model. They quote the brief, take no position and do not vote.">
      <IconPlugOff aria-hidden /> Offline mode
    </Badge>
  );
}
