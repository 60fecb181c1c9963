import {
  declarationsOf,
  describeHolder,
  isContribution,
  personName,
  seatName,
  TERMINATIONS,
  whyUnanswered,
  type Act,
  type Pause,
  type SessionState,
  type Turn,
} from '@council/engine/view';
import { Fragment, type ReactNode } from 'react';
import { TurnEntry } from './turn-entry';

interface TranscriptProps {
  state: SessionState;
  folding?: boolean;
  extras?: (turn: Turn) => ReactNode;
}

/** The turns, with what was done to the floor in its place among them. */
export function Transcript({ state, folding, extras }: TranscriptProps) {
  const declarations = new Map(declarationsOf(state).map((one) => [one.turnId, one]));
  const openers = new Map(state.turns.toReversed().map(({ round, seq }) => [round, seq]));
  const lastAnswer = state.turns.findLast(
    ({ role, status }) => role !== 'moderator' && status === 'answered',
  );

  function entryOf(turn: Turn): ReactNode {
    if (turn.role === 'moderator') return pickNote(turn);
    // The chair's answer is shown as the conclusion, and a model's ballot with the vote.
    if (!isContribution(turn) && (turn.role !== 'chair' || turn.status === 'answered')) return null;
    return (
      <TurnEntry
        state={state}
        turn={turn}
        declaration={declarations.get(turn.id)}
        folding={folding}
        latest={turn === lastAnswer}
      >
        {extras?.(turn)}
      </TurnEntry>
    );
  }

  const entries = [...state.turns, ...state.acts].sort((a, b) => a.seq - b.seq);
  return entries.map((entry) => (
    <Fragment key={entry.seq}>
      {'kind' in entry ? (
        <Note>{describeAct(state, entry)}</Note>
      ) : (
        <>
          {entry.round !== undefined && openers.get(entry.round) === entry.seq && (
            <RoundHeading round={entry.round} />
          )}
          {entryOf(entry)}
        </>
      )}
    </Fragment>
  ));
}

function RoundHeading({ round }: { round: number }) {
  return (
    <h2 className="mt-4 mb-1 flex break-after-avoid items-center gap-3 text-xs font-medium text-soft after:flex-1 after:border-t after:border-line first:mt-0">
      Round {round}
    </h2>
  );
}

function Note({ children }: { children: ReactNode }) {
  return <p className="py-1.5 pl-5 text-xs text-soft">{children}</p>;
}

/** A pick that named a seat is shown on that seat's turn. */
function pickNote(turn: Turn): ReactNode {
  const why = whyUnanswered(turn);
  if (why) return <Note>The AI moderator gave no answer: {why}.</Note>;
  return turn.speech && !turn.fields?.seat && <Note>AI moderator: “{turn.speech}”</Note>;
}

export function describePause(pause: Exclude<Pause, { reason: 'moderator' }>): string {
  if (pause.reason === 'no-answers') return 'No seat answered in this round';
  return pause.condition === 'ModeratorDecision'
    ? 'The AI moderator would conclude'
    : TERMINATIONS[pause.condition];
}

function describeAct(state: SessionState, act: Act): string {
  const who = personName(state, act.by);
  switch (act.kind) {
    case 'paused':
      return act.pause.reason === 'moderator'
        ? `${who} paused the floor.`
        : `${describePause(act.pause)}, so the floor paused.`;
    case 'resumed':
      return `${who} resumed.`;
    case 'model-replaced':
      return `${who} changed ${seatName(state, act.seatId)}’s model to ${describeHolder(act.to)}.`;
    case 'deliberation-ended':
      return `${TERMINATIONS[act.reason]}.`;
    case 'motion-reworded':
      return `${who} reworded the motion, which voided the ballots.`;
  }
}
