import { useState } from 'react';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Markdown, MarkdownRun } from '@/ui/markdown';
import { Pane } from '@/ui/section';
import { useRoom } from '../use-room';

const PREVIEW_CHARACTERS = 800;

export function Brief() {
  const { question, brief } = useRoom().state;
  const [reading, setReading] = useState(false);
  return (
    <Pane title="Brief">
      {brief ? (
        <p dir="auto" className="line-clamp-10 text-[13px] leading-relaxed text-soft">
          <MarkdownRun>{brief.slice(0, PREVIEW_CHARACTERS)}</MarkdownRun>
        </p>
      ) : (
        <p className="text-soft">This session has no brief.</p>
      )}
      <Button small className="mt-3" onClick={() => setReading(true)}>
        {brief ? 'Read the brief' : 'Read the question'}
      </Button>
      {reading && (
        <Dialog wide title="Question and brief" onClose={() => setReading(false)}>
          <p
            dir="auto"
            className="mb-4 border-b pb-4 leading-relaxed font-medium whitespace-pre-line"
          >
            {question}
          </p>
          <Markdown reflow>{brief}</Markdown>
        </Dialog>
      )}
    </Pane>
  );
}
