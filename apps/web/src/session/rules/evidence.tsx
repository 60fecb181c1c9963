import { evidenceOf, type RuleCard, type SessionState } from '@council/engine/view';
import { IconHighlight } from '@tabler/icons-react';
import { useEffect, useRef, useState } from 'react';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Markdown } from '@/ui/markdown';
import { MarkedText, Verbatim } from '@/ui/marked-text';
import { Scroller } from '@/ui/scroller';

interface EvidenceProps {
  state: SessionState;
  card: RuleCard;
}

/** Nothing, for a seat that took nothing from the brief. */
export function EvidenceButton({ state, card }: EvidenceProps) {
  const [open, setOpen] = useState(false);
  const marks = evidenceOf(state, [card]);
  if (marks.length === 0) return null;
  return (
    <>
      <Button small tone="quiet" onClick={() => setOpen(true)}>
        <IconHighlight aria-hidden /> Show in the brief
      </Button>
      {open && (
        <Dialog
          wide
          title={`${card.name}’s evidence`}
          description="Marked: the words that its facts were read from, and any that make a fact unclear."
          onClose={() => setOpen(false)}
        >
          <Proposal state={state} marks={marks} />
        </Dialog>
      )}
    </>
  );
}

function Proposal({ state, marks }: { state: SessionState; marks: readonly string[] }) {
  const page = useRef<HTMLElement>(null);
  useEffect(() => {
    page.current?.querySelector('mark')?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <Scroller
      ref={page}
      label="Question and brief"
      className="max-h-[65dvh] scroll-py-24 space-y-4 rounded-md border bg-page p-4"
    >
      <p dir="auto" className="leading-relaxed font-medium whitespace-pre-line">
        <MarkedText marks={marks}>{state.question}</MarkedText>
      </p>
      {state.brief && <Markdown marks={marks}>{state.brief}</Markdown>}
      {state.attachments.map(({ name, text }, index) => (
        <div key={index} className="border-t pt-4">
          <h3 className="mb-2 font-semibold">Attachment: {name}</h3>
          <Verbatim marks={marks}>{text}</Verbatim>
        </div>
      ))}
    </Scroller>
  );
}
