import { Badge } from '@/ui/badge';
import { daysFromToday } from '@/ui/dates';

/** Nothing until the day comes. Paper is read on some other day, so it is not printed. */
export function DueBadge({ due }: { due: string }) {
  const today = daysFromToday(0);
  if (due > today) return null;
  return (
    <Badge tone="warn" className="print:hidden">
      {due === today ? 'Due today' : 'Overdue'}
    </Badge>
  );
}
