import { shippedSet, type RuleSet } from '@council/engine/view';
import { Badge } from '@/ui/badge';

export function SetBadges({ set: { id, version, illustrative } }: { set: RuleSet }) {
  return (
    <span className="flex flex-wrap gap-1.5">
      <Badge>Version {version}</Badge>
      {shippedSet(id) && <Badge>Shipped</Badge>}
      {illustrative && <Badge tone="warn">Illustrative</Badge>}
    </span>
  );
}
