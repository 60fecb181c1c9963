import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';

export function ScenarioNotice({ name, onUndo }: { name: string; onUndo: () => void }) {
  return (
    <Notice tone="accent" aria-live="polite">
      <div className="flex items-start justify-between gap-3">
        <p>
          The question, brief and facts were filled in from “<bdi>{name}</bdi>”.
        </p>
        <Button small className="-my-1 text-ink" onClick={onUndo}>
          Undo
        </Button>
      </div>
    </Notice>
  );
}
