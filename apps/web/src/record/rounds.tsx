import {
  byRound,
  contributions,
  roundName,
  seatName,
  whyUnanswered,
  type Declaration,
  type SessionState,
  type Turn,
} from '@council/engine/view';
import { Backers } from '@/session/backers';

interface RoundsProps {
  state: SessionState;
  declarations: readonly Declaration[];
}

/** Each round in brief: what was backed in it, and who gave no answer. */
export function Rounds({ state, declarations }: RoundsProps) {
  return (
    <ol className="divide-y border-y">
      {byRound(contributions(state)).map(({ round, turns }) => (
        <li
          key={round}
          className="grid break-inside-avoid gap-x-4 gap-y-2 py-2.5 sm:grid-cols-[14rem_minmax(0,1fr)]"
        >
          <p className="font-medium">{roundName(state, round)}</p>
          <Round
            state={state}
            turns={turns}
            declarations={declarations.filter((one) => one.round === round)}
          />
        </li>
      ))}
    </ol>
  );
}

function Round({ state, turns, declarations }: RoundsProps & { turns: readonly Turn[] }) {
  const latest = [...new Map(declarations.map((one) => [one.seatId, one])).values()];
  const unanswered = turns.flatMap((turn) => {
    const why = whyUnanswered(turn);
    return why ? `${seatName(state, turn.seatId)} (${why})` : [];
  });
  return (
    <div className="grid gap-x-4 gap-y-2 sm:grid-cols-2">
      {latest.length === 0 && <p className="text-soft">No position was declared</p>}
      {state.options.map(({ id, label }) => {
        const backers = latest.filter(({ optionId }) => optionId === id);
        return (
          backers.length > 0 && (
            <div key={id} className="space-y-1">
              <p dir="auto">{label}</p>
              <Backers state={state} backers={backers} />
            </div>
          )
        );
      })}
      {unanswered.length > 0 && (
        <p className="col-span-full text-xs text-soft">No answer: {unanswered.join(', ')}</p>
      )}
    </div>
  );
}
