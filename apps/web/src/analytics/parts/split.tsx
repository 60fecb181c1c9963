import { formatCount, plural, type Names } from '@council/engine/view';
import { clsx } from 'clsx';
import { useId } from 'react';
import { SideMark } from '@/session/seat-mark';
import { totalOf, type Bar } from '../bar-chart';
import { isFew, percent } from '../figures';
import { ToSessions } from './to-sessions';

/** A background for each bar, by its id. */
export type Fills = Record<string, string>;

interface SplitProps {
  bars: readonly Bar[];
  fills: Fills;
  labelledBy?: string;
}

/** A whole in its parts. The strip is only a picture of the list under it. */
export function Split({ bars, fills, labelledBy }: SplitProps) {
  const whole = totalOf(bars);
  if (whole === 0) return <div aria-hidden className="h-3 rounded-sm bg-wash" />;
  return (
    <>
      <div aria-hidden className="flex h-3 gap-0.5 overflow-hidden rounded-sm">
        {bars.map(
          ({ id, total }) =>
            total > 0 && (
              <span key={id} className={clsx('min-w-0.5', fills[id])} style={{ flex: total }} />
            ),
        )}
      </div>
      <ul aria-labelledby={labelledBy} className="-mx-2 mt-2 text-[13px]">
        {bars.map(({ id, name, total, href }) => (
          <li key={id}>
            <ToSessions href={href} className="flex items-center gap-2 px-2 py-1 tabular-nums">
              <span aria-hidden className={clsx('size-2 shrink-0 rounded-xs', fills[id])} />
              <span className="mr-auto">{name}</span>{' '}
              <span className="text-soft">{formatCount(total)}</span>{' '}
              <span className="w-10 text-right font-medium">{percent(total / whole)}</span>
            </ToSessions>
          </li>
        ))}
      </ul>
    </>
  );
}

interface SideProps {
  id?: string;
  side: string;
  name: string;
  n: number;
  /** What is counted. */
  noun: string;
}

export function SideTitle({ id, side, name, n, noun }: SideProps) {
  return (
    <h4 id={id} className="mb-2 flex items-center gap-1.5 text-[13px] font-medium">
      <SideMark side={side} />
      {name}{' '}
      <span className="ml-auto text-xs font-normal text-soft">
        {plural(n, noun)}
        {n > 0 && isFew(n) && ' · too few'}
      </span>
    </h4>
  );
}

interface SideSplitsProps extends Pick<SideProps, 'noun'> {
  sides: Names;
  fills: Fills;
  barsOf: (side: string) => Bar[];
}

/** Each side's whole, side by side. Sides are never added together. */
export function SideSplits({ sides, noun, fills, barsOf }: SideSplitsProps) {
  const id = useId();
  const named = Object.entries(sides);
  return (
    <div
      className={clsx(
        'grid gap-x-8 gap-y-6',
        named.length > 2 ? 'md:grid-cols-3' : 'sm:grid-cols-2',
      )}
    >
      {named.map(([side, name]) => {
        const bars = barsOf(side);
        return (
          <div key={side} className="min-w-0">
            <SideTitle id={id + side} n={totalOf(bars)} {...{ side, name, noun }} />
            <Split bars={bars} fills={fills} labelledBy={id + side} />
          </div>
        );
      })}
    </div>
  );
}
