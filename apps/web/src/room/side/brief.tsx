import { evidenceOf, type Attachment } from '@council/engine/view';
import { IconPaperclip } from '@tabler/icons-react';
import { clsx } from 'clsx';
import { useState } from 'react';
import { AttachmentReader } from '@/session/attachment-reader';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Markdown, MarkdownRun } from '@/ui/markdown';
import { Pane } from '@/ui/section';
import { useRoom } from '../use-room';

const PREVIEW_CHARACTERS = 800;

export function Brief() {
  const { phase } = useRoom().state;
  // The lobby shows the same, in the next column.
  return (
    <div className={clsx(phase === 'lobby' && 'lg:hidden')}>
      <Pane title="Brief">
        <BriefDigest clamp="line-clamp-8 text-[13px]" />
      </Pane>
    </div>
  );
}

/** The start of the brief and the criteria, with the rest and each attachment one press away. */
export function BriefDigest({ clamp }: { clamp: string }) {
  const { state } = useRoom();
  const { question, brief, criteria, attachments, phase } = state;
  const [reading, setReading] = useState(false);
  const [attachment, setAttachment] = useState<Attachment>();
  return (
    <div className="flex flex-col gap-3">
      {brief ? (
        <p dir="auto" className={clsx('leading-relaxed text-soft', clamp)}>
          <MarkdownRun>{brief.slice(0, PREVIEW_CHARACTERS)}</MarkdownRun>
        </p>
      ) : (
        attachments.length === 0 && <p className="text-soft">This session has no brief.</p>
      )}
      {criteria.length > 0 && (
        <p className="text-[13px] leading-relaxed">
          <span className="text-soft">Criteria:</span> {criteria.join(' · ')}
        </p>
      )}
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {/* The lobby shows the whole question. */}
        {(brief || phase !== 'lobby') && (
          <Button small onClick={() => setReading(true)}>
            {brief ? 'Read the brief' : 'Read the question'}
          </Button>
        )}
        {attachments.map((one, index) => (
          <Button key={index} small className="max-w-full" onClick={() => setAttachment(one)}>
            <IconPaperclip aria-hidden /> <bdi className="truncate">{one.name}</bdi>
          </Button>
        ))}
      </div>
      {reading && (
        <Dialog wide title="Question and brief" onClose={() => setReading(false)}>
          <p
            dir="auto"
            className="mb-4 border-b pb-4 leading-relaxed font-medium whitespace-pre-line"
          >
            {question}
          </p>
          <Markdown reflow marks={evidenceOf(state)}>
            {brief}
          </Markdown>
        </Dialog>
      )}
      {attachment && (
        <AttachmentReader
          startAs="formatted"
          attachment={attachment}
          onClose={() => setAttachment(undefined)}
        />
      )}
    </div>
  );
}
