import { IconX } from '@tabler/icons-react';
import { Notice } from '@/ui/notice';

export function RefusalToast({ message, onDismiss }: { message: string; onDismiss: () => void }) {
  return (
    <Notice
      tone="bad"
      className="pointer-events-auto fixed inset-x-4 top-3 z-40 mx-auto max-w-md border border-bad/40 shadow-lg"
    >
      <span className="flex items-start justify-between gap-2">
        {message}
        <button type="button" aria-label="Dismiss" className="mt-0.5" onClick={onDismiss}>
          <IconX />
        </button>
      </span>
    </Notice>
  );
}
