import {
  critiqueIn,
  describePlanVote,
  planVotes,
  plural,
  stepsIn,
  titleOfTurn,
  turnsIn,
  type PlanVote,
  type SessionState,
  type Turn,
} from '@council/engine/view';
import { use } from 'react';
import { Markdown } from '@/ui/markdown';
import { InRoom } from '../in-room';
import { NoAnswer } from '../no-answer';
import { DraftLink } from '../plan/draft-link';
import { Scores } from '../plan/scores';
import { Verdict } from '../plan/verdict';
import { AnswerCard } from '../stages/answer-card';
import { Preview } from '../stages/answer-text';
import { Answers, type StageProps } from '../stages/answers';
import { EarlierTries, ProgressBadge } from '../stages/progress';
import { SeatCard } from '../stages/seat-card';

/** A round of drafting, and the vote that followed it. The record has every draft in full. */
export function Drafting({ state, stage }: StageProps) {
  const inRoom = use(InRoom) !== undefined;
  const vote = planVotes(state).find(({ seq }) => seq > (stage.closedAt ?? Infinity));
  const turns = turnsIn(state, stage);
  const oneToASeat = (turn: Turn) =>
    (turn.nth ?? 1) === 1 && (
      <Drafts
        state={state}
        vote={vote}
        first={turn}
        turns={turns.filter(({ seatId }) => seatId === turn.seatId)}
      />
    );
  return (
    <>
      <Answers state={state} stage={stage} card={inRoom ? oneToASeat : undefined} />
      {vote && (
        <p className="leading-relaxed text-soft">{describePlanVote(state, vote).join(' ')}</p>
      )}
    </>
  );
}

interface DraftsProps {
  state: SessionState;
  vote?: PlanVote;
  first: Turn;
  /** All of one seat's in the stage. */
  turns: readonly Turn[];
}

function Drafts({ state, vote, first, turns }: DraftsProps) {
  const room = use(InRoom);
  const { seatId, holder } = first;
  const entry = turns.find(({ id }) => vote?.entries.some(({ turnId }) => turnId === id));
  if (!entry && turns.length === 1) return <AnswerCard state={state} turn={first} />;

  return (
    <SeatCard
      state={state}
      seatId={seatId}
      holder={holder}
      aside={vote && entry && <Verdict state={state} vote={vote} seatId={seatId} />}
    >
      {entry && <Preview>{entry.speech ?? ''}</Preview>}
      <ul className="divide-y border-t text-xs">
        {turns.map((turn) => {
          const isShown = turn.status === 'answered' && !turn.sealed;
          return (
            <li key={turn.id} className="space-y-1 py-1 last:pb-0">
              <div className="flex min-h-6 items-center justify-between gap-2">
                {isShown ? <DraftLink state={state} turn={turn} /> : titleOfTurn(state, turn)}
                {isShown ? (
                  <span className="text-soft">
                    {turn === entry && turns.length > 1 && 'Its entry · '}
                    {plural(stepsIn(turn).length, 'step')}
                  </span>
                ) : (
                  <ProgressBadge turn={turn} />
                )}
              </div>
              <EarlierTries state={state} turn={turn} />
              {turn.cancelled ? <p className="text-soft">Cancelled</p> : <NoAnswer turn={turn} />}
              {room?.extras(turn)}
            </li>
          );
        })}
      </ul>
    </SeatCard>
  );
}

export function Scoring({ state, stage }: StageProps) {
  const [turn] = turnsIn(state, stage);
  const critique = turn && critiqueIn(turn);
  if (!critique) return <Answers state={state} stage={stage} />;
  return (
    <SeatCard state={state} seatId={turn.seatId} holder={turn.holder}>
      <Scores critique={critique} />
      {turn.speech && <Markdown>{turn.speech}</Markdown>}
      <EarlierTries state={state} turn={turn} />
    </SeatCard>
  );
}
