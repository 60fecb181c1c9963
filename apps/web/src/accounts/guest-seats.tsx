import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useTRPC } from '@/api/trpc';
import { OutcomeBadge } from '@/session/outcome-badge';
import { Loaded } from '@/ui/query-states';

export function GuestSeats() {
  const seats = useQuery(useTRPC().briefing.guestSeats.queryOptions());
  return (
    <Loaded query={seats}>
      {(sessions) =>
        sessions.length === 0 ? (
          <p>You hold no seat in a session. To enter one, open the link that you were sent.</p>
        ) : (
          <ul aria-label="Your sessions" className="divide-y overflow-hidden rounded-md border">
            {sessions.map(({ id, question, outcome, label }) => (
              <li key={id}>
                <Link
                  href={outcome === 'open' ? `/s/${id}` : `/s/${id}/record`}
                  className="flex items-center justify-between gap-3 px-3 py-2.5 -outline-offset-2 hover:bg-wash/60"
                >
                  <span dir="auto" className="line-clamp-2 font-medium">
                    {question}
                  </span>
                  <OutcomeBadge kind={outcome} label={label} />
                </Link>
              </li>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}
