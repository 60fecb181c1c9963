import { plural, type Attachment } from '@council/engine/view';
import { Dialog } from '@/ui/dialog';
import { Scroller } from '@/ui/scroller';

interface AttachmentReaderProps {
  attachment: Attachment;
  onClose: () => void;
}

/** Plain text, since rendering it could hide something that a model will read. */
export function AttachmentReader({ attachment: { name, text }, onClose }: AttachmentReaderProps) {
  return (
    <Dialog
      wide
      title={name}
      description={`The text that models get from this file: ${plural(text.length, 'character')}.`}
      onClose={onClose}
    >
      <Scroller label="Text of the file" className="max-h-[65dvh] rounded-md border bg-page p-3">
        <pre className="font-mono text-xs leading-relaxed whitespace-pre-wrap [unicode-bidi:plaintext]">
          {text}
        </pre>
      </Scroller>
    </Dialog>
  );
}
