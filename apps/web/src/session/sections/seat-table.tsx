import { noteOf, seatName, type Section, type SessionState } from '@council/engine/view';
import { PointText } from './point-text';

const FEWEST_ROWS = 3;

/** Whether it marks each of several seats on the same things, as scores do. */
export const isTabular = ({ points }: Section): boolean =>
  points.length > 1 &&
  points.every(({ seatId, notes = [] }) => seatId && notes.length >= FEWEST_ROWS);

export function SeatTable({ state, section }: { state: SessionState; section: Section }) {
  const { title, points } = section;
  return (
    <>
      <table aria-label={title} className="w-full table-fixed break-inside-avoid max-sm:text-xs">
        <thead>
          <tr className="border-b">
            <th scope="col" className="w-2/5">
              <span className="sr-only">{title}</span>
            </th>
            {points.map(({ seatId = '' }) => (
              <th key={seatId} scope="col" className="px-1 pb-1.5 font-semibold">
                <bdi>{seatName(state, seatId)}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {points[0]?.notes?.map(({ name, label }) => (
            <tr key={name} className="border-b">
              <th scope="row" className="py-1.5 text-start font-normal text-soft">
                {label}
              </th>
              {points.map((point) => (
                <td key={point.seatId} className="px-1 text-center">
                  {noteOf(point, name)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ul className="mt-2.5 space-y-1">
        {points.map(({ seatId, text }) => (
          <li key={seatId}>
            <PointText state={state} point={{ seatId, text }} />
          </li>
        ))}
      </ul>
    </>
  );
}
