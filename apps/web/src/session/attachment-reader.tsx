import { LIMITS, plural, type Attachment } from '@council/engine/view';
import { useState } from 'react';
import { Switcher } from '@/ui/choices';
import { Dialog } from '@/ui/dialog';
import { Markdown } from '@/ui/markdown';
import { Verbatim } from '@/ui/marked-text';
import { Scroller } from '@/ui/scroller';

/** As long as a turn may be. Laying out a table of thousands of rows would hang a phone. */
const MAX_FORMATTED = LIMITS.turn;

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
  const formattable = text.length <= MAX_FORMATTED;
  const [view, setView] = useState(formattable ? startAs : 'exact');
  return (
    <Dialog
      wide
      title={name}
      description={`Only this file’s text was kept: ${plural(text.length, 'character')}.`}
      onClose={onClose}
    >
      {formattable && (
        <Switcher
          legend="Show"
          choices={VIEWS}
          value={view}
          onChange={setView}
          className="mb-3 sm:max-w-72"
        />
      )}
      <Scroller label="Text of the file" className="max-h-[60dvh] rounded-md border bg-page p-3">
        {view === 'formatted' ? <Markdown>{text}</Markdown> : <Verbatim>{text}</Verbatim>}
      </Scroller>
    </Dialog>
  );
}
