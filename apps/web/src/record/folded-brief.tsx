import { evidenceOf, type SessionState } from '@council/engine/view';
import { Markdown } from '@/ui/markdown';
import { Verbatim } from '@/ui/marked-text';
import { briefAnchor } from './address';
import { Folded } from './folded';

/** What the council was given to go on. */
export function FoldedBrief({ state }: { state: SessionState }) {
  const { brief, criteria, attachments } = state;
  const marks = evidenceOf(state);
  return (
    <div className="space-y-2 empty:hidden">
      {(brief || criteria.length > 0) && (
        <Folded
          id={briefAnchor(0)}
          title={marks.length > 0 ? 'Brief, with the rule seats’ evidence marked' : 'Brief'}
        >
          {criteria.length > 0 && (
            <p dir="auto" className="mb-3">
              <span className="text-soft">Criteria:</span> {criteria.join('; ')}
            </p>
          )}
          <Markdown reflow marks={marks}>
            {brief}
          </Markdown>
        </Folded>
      )}
      {attachments.map(({ name, text }, index) => (
        <Folded key={index} id={briefAnchor(index + 1)} title={`Attachment: ${name}`}>
          <Verbatim marks={marks}>{text}</Verbatim>
        </Folded>
      ))}
    </div>
  );
}
