import { MISSING, whyUnanswered, type SessionState, type Turn } from '@council/engine/view';
import { IconCheck, IconLoader2 } from '@tabler/icons-react';
import { Badge } from '@/ui/badge';

/** How far a seat has got. It reads nothing that the seat wrote. */
export function ProgressBadge({ turn }: { turn?: Turn }) {
  if (turn?.status === 'answered') {
    return (
      <Badge tone="good">
        <IconCheck aria-hidden /> Done
      </Badge>
    );
  }
  if (turn && turn.status !== 'open') return null;
  // Nobody sees a person typing.
  if (!turn || turn.held || turn.calls.length === 0) return <Badge>Waiting</Badge>;
  return (
    <Badge tone="accent">
      <IconLoader2 aria-hidden className="motion-safe:animate-spin" /> Writing
    </Badge>
  );
}

/** What went before this try: the seat's turns that gave no answer, and replies that were not taken. */
export function EarlierTries({ state, turn }: { state: SessionState; turn: Turn }) {
  const { seatId, stage, nth, seq } = turn;
  return (
    <>
      {state.turns
        .filter(
          (one) => one.seatId === seatId && one.stage === stage && one.nth === nth && one.seq < seq,
        )
        .map((one) => (
          <p key={one.id} className="text-xs text-soft">
            Asked again, after no answer: {whyUnanswered(one)}.
          </p>
        ))}
      <ReturnedReplies turn={turn} />
    </>
  );
}

export function ReturnedReplies({ turn: { calls, status } }: { turn: Turn }) {
  return (status === 'open' ? calls : calls.slice(0, -1)).map(
    ({ end }, index) =>
      (end?.cause === 'sent-back' || end?.cause === 'invalid-reply') && (
        <p key={index} className="text-xs text-soft">
          {end.cause === 'sent-back'
            ? `A reply was sent back: “${end.detail ?? MISSING}”`
            : 'A reply did not fit the form, and was asked for once more.'}
        </p>
      ),
  );
}
