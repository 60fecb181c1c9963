import { describeEntry, detailsOf, type CheckedLedger, type Line } from '@council/api/audit';
import { clsx } from 'clsx';
import Link from 'next/link';
import { useState } from 'react';
import { formatMoment } from '@/ui/dates';
import { Pager } from '@/ui/pager';
import { EntryIcon } from './entry-icon';

const PAGE = 25;

/** Newest first. A damaged ledger opens on the page where the damage starts. */
export function LedgerLines({ lines, damage }: CheckedLedger) {
  const newestFirst = lines.toReversed();
  const [page, setPage] = useState(() =>
    Math.floor(
      Math.max(
        0,
        newestFirst.findIndex(({ seq }) => seq === damage?.seq),
      ) / PAGE,
    ),
  );
  const shown = newestFirst.slice(page * PAGE, (page + 1) * PAGE);
  const pages = Math.ceil(lines.length / PAGE);
  if (pages === 0) return <p className="text-soft">Nothing is recorded.</p>;

  const doubtFrom = damage ? (damage.seq ?? 1) : Infinity;
  return (
    <>
      <ol aria-label="Entries" className="divide-y overflow-hidden rounded-md border">
        {shown.map((line) => (
          <Row key={line.seq} line={line} isInDoubt={line.seq >= doubtFrom} />
        ))}
      </ol>
      <Pager
        label="Pages of the ledger"
        page={page + 1}
        pages={pages}
        onPage={(to) => setPage(to - 1)}
      />
    </>
  );
}

function Row({
  line: { seq, event, entry, actor, problem },
  isInDoubt,
}: {
  line: Line;
  isInDoubt: boolean;
}) {
  return (
    <li
      className={clsx(
        'flex gap-2.5 px-3 py-2.5',
        problem && 'bg-bad-wash',
        isInDoubt && 'shadow-[inset_3px_0_var(--bad)]',
      )}
    >
      <span
        className={clsx(
          'min-w-5 text-right text-xs/5 tabular-nums',
          isInDoubt ? 'font-medium text-bad' : 'text-soft',
        )}
      >
        {seq}
      </span>
      <EntryIcon entry={entry} />
      <div className="min-w-0 flex-1">
        {problem && <p className="font-medium text-bad">{problem}</p>}
        {event && (
          <>
            <p>
              {entry
                ? describeEntry(entry, actor)
                : `An entry that cannot be read, of the kind “${event.type}”.`}
            </p>
            <p className="my-1 border-l-2 pl-2.5 text-xs/5 whitespace-pre-line text-soft empty:hidden">
              {entry && detailsOf(entry).join('\n')}
            </p>
            <p className="mt-0.5 flex flex-wrap gap-x-3 text-xs text-soft">
              <time dateTime={event.at} title={event.at}>
                {formatMoment(event.at)}
              </time>
              {entry?.type === 'webhook.counted' && (
                <span>Counted since {formatMoment(entry.data.since)}</span>
              )}
              {entry && 'sessionId' in entry.data && (
                <Link
                  prefetch={false}
                  href={`/s/${encodeURIComponent(entry.data.sessionId)}`}
                  className="text-accent hover:underline"
                >
                  Open the session
                </Link>
              )}
              <code title={event.hash} className="ml-auto">
                {event.hash.slice(0, 8)}
              </code>
            </p>
          </>
        )}
      </div>
    </li>
  );
}
