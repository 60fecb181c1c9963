import { plural, type Attachment } from '@council/engine/view';
import { useState } from 'react';
import { Switcher } from '@/ui/choices';
import { Dialog } from '@/ui/dialog';
import { Markdown } from '@/ui/markdown';
import { Scroller } from '@/ui/scroller';

const VIEWS = [
  { value: 'formatted', label: 'Formatted' },
  { value: 'exact', label: 'As models see it' },
] as const;
type View = (typeof VIEWS)[number]['value'];

interface AttachmentReaderProps {
  attachment: Attachment;
  /** Formatting can hide something that a model will read, so whoever attaches a file starts without. */
  startAs: View;
  onClose: () => void;
}

export function AttachmentReader({
  attachment: { name, text },
  startAs,
  onClose,
}: AttachmentReaderProps) {
  const [view, setView] = useState(startAs);
  return (
    <Dialog
      wide
      title={name}
      description={`Only this file’s text was kept: ${plural(text.length, 'character')}.`}
      onClose={onClose}
    >
      <Switcher
        legend="Show"
        choices={VIEWS}
        value={view}
        onChange={setView}
        className="mb-3 sm:max-w-72"
      />
      <Scroller label="Text of the file" className="max-h-[60dvh] rounded-md border bg-page p-3">
        {view === 'formatted' ? (
          <Markdown>{text}</Markdown>
        ) : (
          <pre className="font-mono text-xs leading-relaxed whitespace-pre-wrap [unicode-bidi:plaintext]">
            {text}
          </pre>
        )}
      </Scroller>
    </Dialog>
  );
}
