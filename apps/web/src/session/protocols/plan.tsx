import {
  critiqueIn,
  describePlanVote,
  planVotes,
  plural,
  seatName,
  stepsIn,
  titleOfTurn,
  turnsIn,
  type PlanVote,
  type SessionState,
  type Turn,
} from '@council/engine/view';
import { use } from 'react';
import { Markdown } from '@/ui/markdown';
import { Anchors, saidAnchor, TurnLink, useAnchor } from '../anchors';
import { InRoom } from '../in-room';
import { NoAnswer } from '../no-answer';
import { DraftLink } from '../plan/draft-link';
import { Scores } from '../plan/scores';
import { Verdict } from '../plan/verdict';
import { AnswerCard } from '../stages/answer-card';
import { AnswerText, Preview } from '../stages/answer-text';
import { Answers, type StageProps } from '../stages/answers';
import { EarlierTries, ProgressBadge } from '../stages/progress';
import { SeatCard } from '../stages/seat-card';

/** A round of drafting, and the vote that followed it. */
export function Drafting({ state, stage }: StageProps) {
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
      <Answers state={state} stage={stage} card={oneToASeat} />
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
  const target = use(Anchors)?.target;
  const { seatId, holder } = first;
  const entry = turns.find(({ id }) => vote?.entries.some(({ turnId }) => turnId === id));
  if (!entry && turns.length === 1) return <AnswerCard state={state} turn={first} />;

  return (
    <SeatCard
      state={state}
      seatId={seatId}
      holder={holder}
      wide={turns.some(({ id, sealed }) => !sealed && saidAnchor(id) === target)}
      aside={vote && entry && <Verdict state={state} vote={vote} seatId={seatId} />}
    >
      {entry && <Preview>{entry.speech ?? ''}</Preview>}
      <ul className="divide-y border-t text-xs">
        {turns.map((turn) => (
          <DraftRow
            key={turn.id}
            state={state}
            turn={turn}
            isEntry={turn === entry && turns.length > 1}
          />
        ))}
      </ul>
    </SeatCard>
  );
}

/** A draft is a line that opens it, unless a link leads to it: then it is there in full. */
function DraftRow({ state, turn, isEntry }: { state: SessionState; turn: Turn; isEntry: boolean }) {
  const room = use(InRoom);
  const { anchor, isTarget } = useAnchor(saidAnchor(turn.id));
  const isShown = turn.status === 'answered' && !turn.sealed;
  return (
    <li
      {...anchor}
      className="space-y-1 py-1 outline-offset-0 last:pb-0 data-target:-mx-1.5 data-target:px-1.5"
    >
      <div className="flex min-h-6 items-center gap-2">
        <span className="flex-1">
          {isShown ? <DraftLink state={state} turn={turn} /> : titleOfTurn(state, turn)}
        </span>
        {isShown ? (
          <span className="text-soft">
            {isEntry && 'Its entry · '}
            {plural(stepsIn(turn).length, 'step')}
          </span>
        ) : (
          <ProgressBadge turn={turn} />
        )}
        {isShown && <TurnLink statementId={turn.id} name={seatName(state, turn.seatId)} />}
      </div>
      {isShown && isTarget && (
        <div className="pb-2 text-sm">
          <AnswerText state={state} turn={turn} />
        </div>
      )}
      <EarlierTries state={state} turn={turn} />
      {turn.cancelled ? <p className="text-soft">Cancelled</p> : <NoAnswer turn={turn} />}
      {room?.extras(turn)}
    </li>
  );
}

export function Scoring({ state, stage }: StageProps) {
  const [turn] = turnsIn(state, stage);
  const critique = turn && critiqueIn(turn);
  if (!critique) return <Answers state={state} stage={stage} />;
  return (
    <SeatCard state={state} seatId={turn.seatId} holder={turn.holder} turnId={turn.id}>
      <Scores critique={critique} />
      {turn.speech && <Markdown>{turn.speech}</Markdown>}
      <EarlierTries state={state} turn={turn} />
    </SeatCard>
  );
}
