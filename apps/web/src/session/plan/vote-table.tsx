import { FIGURE_NAMES, figuresOf, turnOf } from '@council/engine/view';
import { SeatLabel } from '../seat-label';
import { DraftLink } from './draft-link';
import { Verdict, type VoteProps } from './verdict';

/** Each entry, how like the others it is, and the drafts that it was picked from. */
export function VoteTable({ state, vote, label }: VoteProps & { label: string }) {
  return (
    <table aria-label={label} className="w-full table-fixed break-inside-avoid">
      <thead className="text-xs text-soft">
        <tr className="border-b align-bottom *:pb-1.5 *:font-normal">
          <th scope="col" className="text-start">
            Entry
          </th>
          {FIGURE_NAMES.map((name) => (
            <th key={name} scope="col" className="w-14 pl-2 text-end sm:w-28">
              Like {name.toLowerCase()}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {vote.entries.map((entry) => {
          const { seatId, turnId, drafts } = entry;
          const written = vote.round > 1 ? [turnId] : drafts;
          return (
            <tr key={seatId} className="border-b align-baseline">
              <th scope="row" className="pt-2 pb-1 text-start font-normal">
                <p className="flex flex-wrap items-baseline gap-x-2">
                  <SeatLabel state={state} seatId={seatId} />
                  <Verdict state={state} vote={vote} seatId={seatId} />
                </p>
                <ul className="flex flex-wrap gap-x-3 ps-4.5 text-xs">
                  {written.map((id) => (
                    <li key={id}>
                      <DraftLink state={state} turn={turnOf(state, id)} />
                      {id === turnId && written.length > 1 && (
                        <span className="text-soft"> (entry)</span>
                      )}
                    </li>
                  ))}
                </ul>
              </th>
              {figuresOf(vote, entry).map((figure, index) => (
                <td key={index} className="text-end tabular-nums">
                  {figure}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
