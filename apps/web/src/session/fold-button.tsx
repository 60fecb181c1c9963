import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import { Button } from '@/ui/button';

export function FoldButton({
  folded,
  onChange,
}: {
  folded: boolean;
  onChange: (folded: boolean) => void;
}) {
  return (
    <Button tone="quiet" small aria-expanded={!folded} onClick={() => onChange(!folded)}>
      {folded ? 'Read all' : 'Fold'} {folded ? <IconChevronDown /> : <IconChevronUp />}
    </Button>
  );
}
