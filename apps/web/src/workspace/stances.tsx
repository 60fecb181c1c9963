import { clsx } from 'clsx';
import Link from 'next/link';
import { StanceBadge } from '@/session/rules/stances';
import { formatDate } from '@/ui/dates';
import { Section } from '@/ui/section';
import type { Briefing } from './briefing-items';

type Sets = Briefing['stances'];

/** A seat that has checked nothing yet has no place here. */
export function Stances({ sets }: { sets: Sets }) {
  if (sets.length === 0) return null;
  return (
    <Section
      title="Latest stances"
      lead="What each rule seat found when it last checked a proposal."
    >
      <div className="space-y-3">
        {sets.map((set) => (
          <SetStances key={set.id} {...set} />
        ))}
      </div>
    </Section>
  );
}

function SetStances({ name, seats }: Sets[number]) {
  // Most often one session heard them all, and is named once.
  const [first] = seats;
  const shared = seats.every(({ sessionId }) => sessionId === first?.sessionId) ? first : undefined;
  return (
    <div className="overflow-hidden rounded-lg border bg-surface">
      <div className="flex gap-3 bg-wash px-4 py-2 text-xs">
        <h3 className="max-w-1/2 shrink-0 truncate font-semibold">{name}</h3>
        {shared && <Occasion {...shared} className="justify-between gap-2" />}
      </div>
      <ul className="-mr-px grid sm:grid-cols-2 lg:grid-cols-4">
        {seats.map((seat) => (
          <li key={seat.seatId} className="min-w-0 border-t border-r">
            <Link
              href={`/s/${seat.sessionId}${seat.hasEnded ? '/record' : ''}`}
              className="flex h-full flex-col gap-1.5 px-4 py-3 -outline-offset-2 hover:bg-wash/60"
            >
              <span className="flex items-center justify-between gap-2">
                <span className="truncate font-medium">{seat.name}</span>
                <StanceBadge stance={seat.stance} />
              </span>
              <span dir="auto" className="line-clamp-3 flex-1 text-xs">
                {seat.finding}
              </span>
              {!shared && <Occasion {...seat} className="flex-col" />}
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

type OccasionProps = Sets[number]['seats'][number] & { className: string };

function Occasion({ question, checkedAt, className }: OccasionProps) {
  return (
    <span className={clsx('flex w-full min-w-0 text-xs text-soft', className)}>
      <span dir="auto" title={question} className="truncate">
        {question}
      </span>
      <time dateTime={checkedAt} className="shrink-0">
        {formatDate(checkedAt)}
      </time>
    </span>
  );
}
