import { formatCount } from '@council/engine/view';
import { Button } from './button';

interface PagerProps {
  label: string;
  /** From 1, which is the newest. */
  page: number;
  pages: number;
  onPage: (page: number) => void;
}

export function Pager({ label, page, pages, onPage }: PagerProps) {
  if (pages <= 1 && page === 1) return null;
  return (
    <nav aria-label={label} className="flex items-center gap-2">
      <p aria-live="polite" className="flex-1 text-xs text-soft">
        Page {formatCount(page)} of {formatCount(pages)}
      </p>
      <Button small disabled={page === 1} onClick={() => onPage(page - 1)}>
        Newer
      </Button>
      <Button small disabled={page >= pages} onClick={() => onPage(page + 1)}>
        Older
      </Button>
    </nav>
  );
}
