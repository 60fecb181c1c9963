import type { Dissent } from '@council/engine/view';
import { use, useState, type ReactNode } from 'react';
import { Markdown } from '@/ui/markdown';
import { Anchors } from './anchors';
import { FoldButton } from './fold-button';
import { SeatMark } from './seat-mark';

const ESSAY_CHARACTERS = 800;

interface DissentListProps {
  dissent: readonly Dissent[];
  /** What follows a seat's words. */
  after?: (seatId: string) => ReactNode;
}

/** A seat that dissents in two ways has both together. */
export function DissentList({ dissent, after }: DissentListProps) {
  const seatIds = [...new Set(dissent.map(({ seatId }) => seatId))];
  return (
    <ul className="space-y-3">
      {seatIds.map((id) => (
        <li key={id} className="space-y-2 border-l-2 border-warn pl-3">
          {dissent
            .filter(({ seatId }) => seatId === id)
            .map((one, index) => (
              <Words key={index} {...one} />
            ))}
          {after?.(id)}
        </li>
      ))}
    </ul>
  );
}

/** An AI seat's whole draft starts folded, but never on paper. A person's words never fold. */
function Words({ name, byPerson, stance, words }: Dissent) {
  const isEssay = !byPerson && words.length > ESSAY_CHARACTERS;
  const [chosen, setFolded] = useState<boolean>();
  const isLinkedTo = use(Anchors)?.target === 'dissent';
  const folded = chosen ?? !isLinkedTo;
  return (
    <div className={isEssay ? undefined : 'break-inside-avoid'}>
      <p className="mb-1 flex break-after-avoid flex-wrap items-center gap-x-1.5">
        <SeatMark kind={byPerson ? 'person' : 'model'} />
        <span className="font-semibold">{name}</span>{' '}
        <span className="text-soft">
          {!byPerson && '(AI) '}
          {stance}
        </span>
      </p>
      <Markdown className={isEssay && folded ? 'not-print:line-clamp-5' : undefined}>
        {words}
      </Markdown>
      {isEssay && (
        <div className="mt-1 -ml-2 print:hidden">
          <FoldButton folded={folded} onChange={setFolded} />
        </div>
      )}
    </div>
  );
}
