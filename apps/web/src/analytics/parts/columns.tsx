import { formatCount } from '@council/engine/view';
import type { Bar } from '../bar-chart';
import { ToSessions } from './to-sessions';

const TALLEST_REM = 6;

/** How many sessions fall in each band of a figure. */
export function Columns({ bars }: { bars: readonly Bar[] }) {
  const most = Math.max(...bars.map(({ sessions }) => sessions));
  return (
    <ol className="-mx-1 grid auto-cols-fr grid-flow-col text-center text-xs">
      {bars.map(({ id, name, sessions, href }) => (
        <li key={id}>
          <ToSessions href={href} className="flex h-full flex-col-reverse pt-1">
            <span className="h-10 border-t border-edge px-1 pt-1.5 text-soft">{name}</span>{' '}
            <span
              aria-hidden
              className="mx-1.5 rounded-t-sm bg-accent"
              style={{ height: `${(sessions / most) * TALLEST_REM}rem` }}
            />
            <span className="mb-1 font-medium tabular-nums">{formatCount(sessions)}</span>
            <span className="sr-only">{sessions === 1 ? ' session' : ' sessions'}</span>
          </ToSessions>
        </li>
      ))}
    </ol>
  );
}
