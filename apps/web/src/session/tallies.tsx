import {
  Choice,
  describeQuorum,
  describeVerdict,
  personName,
  RULES,
  seatName,
  seatOf,
  type SessionState,
  type Vote,
  type VoteResult,
} from '@council/engine/view';
import { clsx } from 'clsx';
import { Badge } from '@/ui/badge';
import { SeatMark } from './seat-mark';

export const CHOICE_NAMES: Record<Choice, string> = {
  agree: 'Agree',
  abstain: 'Abstain',
  disagree: 'Disagree',
  block: 'Block',
};

export function VerdictBadge({ vote, result }: { vote: Vote; result: VoteResult }) {
  return (
    <Badge tone={result.verdict === 'carried' ? 'good' : 'warn'} className="shrink-0">
      {describeVerdict(vote, result)}
    </Badge>
  );
}

/** A person who holds a named seat is named too, since it is they who voted. */
function voterName(state: SessionState, seatId: string): string {
  const { name, holder } = seatOf(state, seatId);
  return name !== undefined && holder.kind === 'person'
    ? `${name} (${personName(state, holder.personId)})`
    : seatName(state, seatId);
}

/** People's ballots and AI seats', never added together. */
export function Tallies({
  state,
  vote,
  result,
}: {
  state: SessionState;
  vote: Vote;
  result: VoteResult;
}) {
  const rows = [
    { kind: 'person', name: 'People', tally: result.people },
    {
      kind: 'model',
      name: 'AI',
      note: state.aiBallotsCount ? 'counted' : 'advisory',
      tally: result.ai,
    },
  ] as const;
  const kindOf = (seatId: string) => seatOf(state, seatId).holder.kind;
  const voters = [...vote.electorate, ...vote.advisers];
  const names = (kind: string, choice: Choice) =>
    vote.ballots
      .filter((ballot) => ballot.choice === choice && kindOf(ballot.seatId) === kind)
      .map(({ seatId }) => voterName(state, seatId))
      .join(', ');

  return (
    <>
      <table className="w-full break-inside-avoid sm:table-fixed">
        <thead>
          <tr className="text-left text-xs text-soft *:pr-2 *:pb-1.5 *:font-medium">
            <th scope="col">
              <span className="sr-only">Voters</span>
            </th>
            {Choice.options.map((choice) => (
              <th key={choice} scope="col">
                {CHOICE_NAMES[choice]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.kind} className="border-t align-top *:py-2 *:pr-2">
              <th scope="row" className="text-left font-medium">
                <span className="flex h-7 items-center gap-1.5">
                  <SeatMark kind={row.kind} /> {row.name}
                </span>
                {'note' in row && (
                  <span className="block pl-4.5 text-xs font-normal text-soft">{row.note}</span>
                )}
              </th>
              {voters.some((seatId) => kindOf(seatId) === row.kind) ? (
                Choice.options.map((choice) => (
                  <td key={choice}>
                    <span
                      className={clsx(
                        'block text-lg tabular-nums',
                        row.tally[choice] > 0 ? 'font-semibold' : 'text-soft',
                      )}
                    >
                      {row.tally[choice]}
                    </span>{' '}
                    <span className="block text-xs text-soft max-sm:max-w-20">
                      {names(row.kind, choice)}
                    </span>
                  </td>
                ))
              ) : (
                <td colSpan={Choice.options.length} className="leading-7 text-soft">
                  None had a vote
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="border-t pt-2 text-xs text-soft">
        {RULES[state.rule].name} rule. {RULES[state.rule].meaning} {describeQuorum(vote)}
        {vote.advisers.length > 0 && ' AI ballots are advice, and are not counted.'}
      </p>
    </>
  );
}
