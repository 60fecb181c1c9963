import { IconHandStop } from '@tabler/icons-react';
import { Badge } from '@/ui/badge';
import { useRoom } from '../use-room';

/** A seat's place among the raised hands. Nothing, while its hand is down. */
export function HandBadge({ seatId }: { seatId: string }) {
  const place = useRoom().state.hands.indexOf(seatId) + 1;
  if (place === 0) return null;
  return (
    <Badge tone="warn">
      <IconHandStop aria-hidden /> <span className="sr-only">Hand</span> {place}
    </Badge>
  );
}
