import {
  isHeldBy,
  isStale,
  openingOf,
  optionLabel,
  standingOption,
  type Seat,
  type Turn,
} from '@council/engine/view';
import { IconLock } from '@tabler/icons-react';
import { useRef, useState, type ReactNode } from 'react';
import { PositionBadge } from '@/session/position-line';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Markdown } from '@/ui/markdown';
import { Notice } from '@/ui/notice';
import { Card } from '@/ui/section';
import { CommandButton } from '../command-button';
import { useStoredDraft } from '../drafts';
import { useRoom } from '../use-room';
import { answerFrom, draftFrom, lastOpeningBy } from './opening-draft';
import { OpeningForm } from './opening-form';

/** The form, or once it is filed, the sealed words. `reading` is what to read before writing. */
export function MyOpening({ seat, reading }: { seat: Seat; reading: ReactNode }) {
  const { state, person } = useRoom();
  const { stored, store } = useStoredDraft('opening');
  const opening = openingOf(state, seat);
  const stale = opening !== undefined && isStale(state, opening);
  // A seat that was given back keeps its opening, which only the device that filed it can read.
  const isReadable = opening && isHeldBy(opening, person.id);
  const backed = opening?.position?.optionId;
  const withdrawn = backed && !standingOption(state, backed) && optionLabel(state, backed);

  // The button that was pressed is gone, and on a phone the card's top is off the screen.
  const top = useRef<HTMLDivElement>(null);
  const backToTop = () => top.current?.focus();
  const [changing, setChanging] = useState(false);
  function close() {
    setChanging(false);
    backToTop();
  }
  function cancel() {
    store(undefined);
    close();
  }

  return (
    <div>
      <div ref={top} tabIndex={-1} className="scroll-mt-6 outline-none" />
      <Card
        title="Your opening"
        lead={
          opening
            ? 'Nobody else sees it until the meeting starts. You can change it until then.'
            : 'Say where you stand before you hear the others. Nobody sees it until the meeting starts.'
        }
        aside={
          opening && (
            <Badge tone={stale ? 'warn' : 'good'} className="shrink-0">
              <IconLock aria-hidden /> {stale ? 'Stale' : 'Sealed'}
            </Badge>
          )
        }
      >
        <div className="space-y-4">
          {stale && (
            <Notice tone="warn">
              The question, its options or its brief changed after you filed.{' '}
              {withdrawn
                ? `“${withdrawn}” is no longer an option, so choose again.`
                : 'Does your opening still stand?'}
            </Notice>
          )}
          {!opening && lastOpeningBy(state, person.id) && (
            <Notice>
              You have changed seats. Your earlier words are below: file them again for this one.
            </Notice>
          )}
          {reading}
          {!opening || changing || stored || withdrawn ? (
            <OpeningForm onFiled={close} onCancel={opening && !withdrawn ? cancel : undefined} />
          ) : (
            <>
              {isReadable ? (
                <SealedWords opening={opening} />
              ) : (
                <p>
                  You filed it on your other device, and it stands. Until the start it can be read
                  only there.
                </p>
              )}
              <div className="flex gap-2">
                {stale && isReadable && (
                  <CommandButton
                    tone="primary"
                    command={{
                      type: 'opening.file',
                      answer: answerFrom(state, draftFrom(opening)),
                    }}
                  >
                    It still stands
                  </CommandButton>
                )}
                <Button
                  onClick={() => {
                    setChanging(true);
                    backToTop();
                  }}
                >
                  Change my opening
                </Button>
              </div>
            </>
          )}
        </div>
      </Card>
    </div>
  );
}

function SealedWords({
  opening: { speech = '', position, proposal, changeMyMind },
}: {
  opening: Turn;
}) {
  const { state } = useRoom();
  const backs = position ? optionLabel(state, position.optionId) : proposal?.label;
  const confidence = (position ?? proposal)?.confidence;
  return (
    <div className="space-y-2 border-l-2 border-edge pl-3">
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-soft">
        {backs ? <PositionBadge move="Backs">{backs}</PositionBadge> : <Badge>Undecided</Badge>}
        {confidence && <span>{confidence} confidence</span>}
      </p>
      <Markdown>{speech}</Markdown>
      {changeMyMind && (
        <p dir="auto" className="leading-relaxed whitespace-pre-line">
          <span className="text-soft">Would change your mind:</span> {changeMyMind}
        </p>
      )}
    </div>
  );
}
