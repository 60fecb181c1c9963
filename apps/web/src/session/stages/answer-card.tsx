import {
  isHeldBy,
  openStage,
  planOnRecord,
  stageOf,
  titleOfTurn,
  type SessionState,
  type Turn,
} from '@council/engine/view';
import { IconLock } from '@tabler/icons-react';
import { use, useState } from 'react';
import { Badge } from '@/ui/badge';
import { FoldButton } from '../fold-button';
import { InRoom } from '../in-room';
import { NoAnswer } from '../no-answer';
import { AnswerText } from './answer-text';
import { CompareButton } from './compare';
import { EarlierTries, ProgressBadge } from './progress';
import { SeatCard } from './seat-card';

interface AnswerCardProps {
  state: SessionState;
  turn: Turn;
  /** A section that the protocol's view shows somewhere else. */
  without?: string;
}

/** A turn in a stage, from being asked to being read. In the room an AI seat's starts folded. */
export function AnswerCard({ state, turn, without }: AnswerCardProps) {
  const room = use(InRoom);
  const { seatId, holder, status, sealed } = turn;
  const isLive = room && turn.stage === openStage(state)?.seq;
  const isOwn = room && isHeldBy(turn, room.personId);
  const isShown = status === 'answered' && (!sealed || isOwn);
  const foldable = room && isShown && holder.kind !== 'person';
  const [folded, setFolded] = useState(true);
  const first = firstAnswerBefore(state, turn);
  const rest = turn.sections?.filter(({ name }) => name !== without);
  // Where that section is the whole answer, the card would otherwise be blank.
  const sections = turn.speech || rest?.length ? rest : turn.sections;

  return (
    <SeatCard
      state={state}
      seatId={seatId}
      holder={holder}
      turnId={turn.id}
      wide={(foldable && !folded) || (sealed && isShown)}
      aside={
        isLive ? (
          <ProgressBadge turn={turn} />
        ) : (
          turn.nth && <Badge>{titleOfTurn(state, turn)}</Badge>
        )
      }
    >
      {sealed && status === 'answered' && (isOwn || !isLive) && (
        <p className="flex items-center gap-1 text-xs text-soft">
          <IconLock aria-hidden className="size-3.5!" />
          {isOwn ? 'Sealed. Only you can see this.' : 'Sealed, and not revealed.'}
        </p>
      )}
      {isShown && (
        <AnswerText state={state} turn={turn} sections={sections} folded={foldable && folded} />
      )}
      {!room && status === 'open' && <p className="text-xs text-soft">No answer yet.</p>}
      <EarlierTries state={state} turn={turn} />
      <NoAnswer turn={turn} />
      {/* A stream shows its last lines, so that a long one moves nothing else. */}
      <div className="flex max-h-[13em] flex-col-reverse overflow-hidden *:shrink-0 empty:hidden has-[button]:overflow-visible">
        {room?.extras(turn)}
      </div>
      <div className="-mx-2 mt-auto -mb-1 flex flex-wrap justify-between empty:hidden print:hidden">
        {foldable && <FoldButton folded={folded} onChange={setFolded} />}
        {isShown && first && !without && (
          <CompareButton state={state} turns={[first, turn]}>
            Before and after
          </CompareButton>
        )}
      </div>
    </SeatCard>
  );
}

/** What the seat wrote under seal, which a later answer goes on from. */
function firstAnswerBefore(state: SessionState, turn: Turn): Turn | undefined {
  if (stageOf(state, turn)?.sealed) return undefined;
  const { entry, revision } = planOnRecord(state) ?? {};
  if (entry) return turn === revision ? entry : undefined;
  return state.turns.findLast(
    (one) =>
      one.seatId === turn.seatId &&
      one.seq < turn.seq &&
      one.status === 'answered' &&
      stageOf(state, one)?.sealed,
  );
}
