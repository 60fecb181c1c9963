import { gapNoteIn } from '@council/documents/rules';
import { plural, type Attachment } from '@council/engine/view';
import { IconFileText, IconLoader2, IconX } from '@tabler/icons-react';
import { useState } from 'react';
import { AttachmentReader } from '@/session/attachment-reader';
import { Button } from '@/ui/button';
import type { Queued } from './use-uploads';

const ROW = 'flex items-center gap-2.5 py-2 pr-1.5 pl-3';

export function AttachedRow({
  attachment,
  onRemove,
}: {
  attachment: Attachment;
  onRemove: () => void;
}) {
  const { name, text } = attachment;
  const gap = gapNoteIn(text);
  const [reading, setReading] = useState(false);
  return (
    <li className={ROW}>
      <IconFileText className="text-soft" aria-hidden />
      <div className="min-w-0 flex-1">
        <p className="truncate font-medium">{name}</p>
        <p className="text-xs text-soft">{plural(text.length, 'character')}</p>
        {gap && <p className="line-clamp-3 text-xs text-warn">{gap}</p>}
      </div>
      <Button small aria-label={`Read ${name}`} onClick={() => setReading(true)}>
        Read
      </Button>
      <Button small tone="quiet" aria-label={`Remove ${name}`} onClick={onRemove}>
        <IconX />
      </Button>
      {reading && (
        <AttachmentReader
          startAs="exact"
          attachment={attachment}
          onClose={() => setReading(false)}
        />
      )}
    </li>
  );
}

function stageOf(sent: number | undefined): string {
  if (sent === undefined) return 'Waiting';
  return sent < 1 ? `Sending, ${Math.floor(sent * 100)}%` : 'Reading';
}

export function QueuedRow({
  queued: { file, sent },
  onCancel,
}: {
  queued: Queued;
  onCancel: () => void;
}) {
  return (
    <li className={ROW}>
      <IconLoader2 className="text-soft motion-safe:animate-spin" aria-hidden />
      <div className="min-w-0 flex-1">
        <p className="truncate font-medium">{file.name}</p>
        <p className="text-xs text-soft tabular-nums">{stageOf(sent)}…</p>
      </div>
      <Button small tone="quiet" aria-label={`Cancel ${file.name}`} onClick={onCancel}>
        <IconX />
      </Button>
    </li>
  );
}
