import Link from 'next/link';
import { StanceBadge } from '@/session/rules/stances';
import { formatDate } from '@/ui/dates';
import { Section } from '@/ui/section';
import type { Briefing } from './briefing-items';

type Sets = Briefing['stances'];

/** What each rule seat last found. A seat that has checked nothing yet has no place here. */
export function Stances({ sets }: { sets: Sets }) {
  if (sets.length === 0) return null;
  return (
    <Section title="Latest stances">
      <div className="space-y-3">
        {sets.map(({ id, name, seats }) => (
          <div key={id} className="overflow-hidden rounded-lg border bg-surface">
            <h3 className="bg-wash px-4 py-2 text-xs font-semibold">{name}</h3>
            <ul className="-mr-px grid sm:grid-cols-2 lg:grid-cols-4">
              {seats.map((seat) => (
                <Seat key={seat.seatId} {...seat} />
              ))}
            </ul>
          </div>
        ))}
      </div>
    </Section>
  );
}

function Seat(seat: Sets[number]['seats'][number]) {
  const { name, stance, finding, sessionId, question, hasEnded, checkedAt } = seat;
  return (
    <li className="min-w-0 border-t border-r">
      <Link
        href={hasEnded ? `/s/${sessionId}/record` : `/s/${sessionId}`}
        className="flex h-full flex-col gap-1.5 px-4 py-3 -outline-offset-2 hover:bg-wash/60"
      >
        <span className="flex items-center justify-between gap-2">
          <span className="truncate font-medium">{name}</span>
          <StanceBadge stance={stance} />
        </span>
        <span dir="auto" className="line-clamp-3 text-xs">
          {finding}
        </span>
        <span className="mt-auto text-xs text-soft">
          <span dir="auto" className="line-clamp-2">
            {question}
          </span>
          <time dateTime={checkedAt}>{formatDate(checkedAt)}</time>
        </span>
      </Link>
    </li>
  );
}
