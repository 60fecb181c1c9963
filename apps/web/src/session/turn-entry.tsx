import {
  optionLabel,
  seatName,
  whyUnanswered,
  type ChosenBy,
  type Declaration,
  type SessionState,
  type Turn,
} from '@council/engine/view';
import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { formatTime } from '@/ui/dates';
import { Markdown, MarkdownRun } from '@/ui/markdown';
import { holderNote } from './holder-note';
import { SeatMark } from './seat-mark';

const PREVIEW_CHARACTERS = 400;

const CHOSEN_BY: Record<ChosenBy, string> = {
  moderator: 'Called on by the moderator',
  'ai-moderator': 'Called on by the AI moderator',
  'longest-wait': 'No usable pick, so the seat that had waited longest spoke',
};

interface TurnEntryProps {
  state: SessionState;
  turn: Turn;
  declaration?: Declaration;
  /** Whether a model's speech starts folded to its position, so that it does not bury people's. */
  folding?: boolean;
  /** The last answer stays open until the next, so that a reader can finish it. */
  latest?: boolean;
  /** What only the room adds: live speech and the moderator's controls. */
  children?: ReactNode;
}

export function TurnEntry({
  state,
  turn,
  declaration,
  folding,
  latest = false,
  children,
}: TurnEntryProps) {
  const { seatId, holder, chosenBy, prompt, retry, speech, endedAt } = turn;
  const name = seatName(state, seatId);
  const foldable = folding && holder.kind === 'model' && speech !== undefined;
  const [chosen, setUnfolded] = useState<boolean>();
  const unfolded = chosen ?? latest;

  return (
    <article aria-label={name} className="py-2.5">
      <header className="flex min-h-7 break-after-avoid items-center gap-2">
        <SeatMark kind={holder.kind} />
        <h3 dir="auto" className="truncate font-semibold">
          {name}
        </h3>
        <span className="min-w-0 flex-1 truncate text-xs text-soft">
          {holderNote(state, seatId, holder)}
        </span>
        {foldable && (
          <Button
            tone="quiet"
            small
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          >
            {unfolded ? (
              <>
                Fold <IconChevronUp />
              </>
            ) : (
              <>
                Read all <IconChevronDown />
              </>
            )}
          </Button>
        )}
        {turn.status === 'open' && <Badge tone="accent">Now</Badge>}
        {endedAt && (
          <time dateTime={endedAt} className="shrink-0 text-xs text-soft tabular-nums">
            {formatTime(endedAt)}
          </time>
        )}
      </header>
      <div className="space-y-1.5 pl-5">
        {chosenBy && (
          <p className={clsx('text-xs text-soft', foldable && !unfolded && 'line-clamp-1')}>
            {retry ? 'Asked again by the moderator' : CHOSEN_BY[chosenBy]}
            {prompt && (
              <>
                : “<MarkdownRun>{prompt}</MarkdownRun>”
              </>
            )}
          </p>
        )}
        {speech !== undefined &&
          (foldable && !unfolded ? (
            <p dir="auto" className="line-clamp-2 leading-relaxed text-soft">
              <MarkdownRun>{speech.slice(0, PREVIEW_CHARACTERS)}</MarkdownRun>
            </p>
          ) : (
            <Markdown>{speech}</Markdown>
          ))}
        <PositionLine state={state} turn={turn} declaration={declaration} />
        <NoAnswer turn={turn} />
        {children}
      </div>
    </article>
  );
}

function PositionLine({
  state,
  turn,
  declaration,
}: Pick<TurnEntryProps, 'state' | 'turn' | 'declaration'>) {
  if (!declaration) {
    const couldHave = turn.status === 'answered' && turn.holder.kind === 'model';
    return couldHave && <p className="text-xs text-soft">Declared no position</p>;
  }
  const { optionId, confidence, changedFrom } = declaration;
  return (
    <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-soft">
      <Badge tone="accent">Backs {optionLabel(state, optionId)}</Badge>
      {confidence && <span>{confidence} confidence</span>}
      {changedFrom && <Badge tone="warn">Changed from {optionLabel(state, changedFrom)}</Badge>}
    </p>
  );
}

function NoAnswer({ turn }: { turn: Turn }) {
  const why = whyUnanswered(turn);
  if (!why) return null;
  const { partial, detail } = turn.calls.at(-1)?.end ?? {};
  const failed = turn.status === 'failed' || turn.status === 'timed-out';
  return (
    <>
      {partial && <Markdown className="line-clamp-6 text-soft">{partial}</Markdown>}
      <p className={clsx('text-xs', failed ? 'text-warn' : 'text-soft')}>
        <span className="font-medium">
          {turn.passed ? 'Passed.' : `${partial ? 'Unfinished' : 'No answer'}: ${why}.`}
        </span>{' '}
        {failed && detail}
      </p>
    </>
  );
}
