import { clsx } from 'clsx';
import { useState } from 'react';
import { Button } from '@/ui/button';
import { isFew } from '../figures';
import { ToSessions } from './to-sessions';

export interface Row {
  id: string;
  name: string;
  /** From 0 to 1. */
  length: number;
  value: string;
  note?: string;
  /** Where the row has an n of its own. */
  n?: number;
  href?: string;
}

const SHOWN = 6;

const LOOKS = {
  /** A part of a whole. */
  share: { track: 'bg-line', fill: 'bg-accent' },
  /** People's part, where the rest is AI's. */
  sides: { track: 'bg-accent', fill: 'bg-ink' },
  /** Against the longest. A track would pass for a whole. */
  ranked: { track: '', fill: 'bg-accent' },
};

interface BarListProps {
  rows: readonly Row[];
  look?: keyof typeof LOOKS;
  /** In two columns, where there is room. */
  wide?: boolean;
}

export function BarList({ rows, look = 'share', wide }: BarListProps) {
  const { track, fill } = LOOKS[look];
  const [whole, setWhole] = useState(false);
  return (
    <>
      <ul className={clsx('-mx-2 -my-1.5 grid grid-cols-1 gap-x-4', wide && 'sm:grid-cols-2')}>
        {rows.slice(0, whole ? undefined : SHOWN).map(({ id, name, length, value, ...row }) => {
          const few = row.n !== undefined && row.n > 0 && isFew(row.n);
          return (
            <li key={id}>
              <ToSessions href={row.href} className="flex h-full flex-col px-2 py-1.5">
                <span className="mb-auto flex items-baseline justify-between gap-3 text-[13px]">
                  <span dir="auto" className="min-w-0">
                    {name}
                  </span>{' '}
                  <span className="shrink-0 font-medium tabular-nums">{value}</span>
                </span>
                <span
                  aria-hidden
                  className={clsx('mt-1 block h-1.5 rounded-full', length > 0 ? track : 'bg-line')}
                >
                  <span
                    className={clsx('block h-full rounded-full', fill, few && 'opacity-45')}
                    style={{ width: `${length * 100}%` }}
                  />
                </span>{' '}
                {row.note && (
                  <span className="mt-1 text-xs text-soft">
                    {row.note}
                    {few && ' · too few'}
                  </span>
                )}
              </ToSessions>
            </li>
          );
        })}
      </ul>
      {rows.length > SHOWN && (
        <Button tone="quiet" small className="mt-2 -ml-2" onClick={() => setWhole(!whole)}>
          {whole ? `Show the first ${SHOWN}` : `Show all ${rows.length}`}
        </Button>
      )}
    </>
  );
}
