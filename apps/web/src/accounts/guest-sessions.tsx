import { IconChecklist } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useTRPC, type Outputs } from '@/api/trpc';
import { DueBadge } from '@/follow-up/due-badge';
import { sessionHref } from '@/record/address';
import { StatusBadge } from '@/session/status-badge';
import { formatDay } from '@/ui/dates';
import { Loaded } from '@/ui/query-states';

const ROW = 'flex gap-3 px-3 py-2.5 -outline-offset-2 hover:bg-wash/60';

export function GuestSessions() {
  const sessions = useQuery(useTRPC().briefing.guestSessions.queryOptions());
  return (
    <Loaded query={sessions}>
      {(list) =>
        list.length === 0 ? (
          <p>You hold no seat in a session. To enter one, open the link that you were sent.</p>
        ) : (
          <ul aria-label="Your sessions" className="divide-y overflow-hidden rounded-md border">
            {list.map((session) => (
              <Session key={session.id} {...session} />
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

function Session(session: Outputs['briefing']['guestSessions'][number]) {
  const { id, question, status, label, actions } = session;
  return (
    <li>
      <Link href={sessionHref(id, status)} className={`${ROW} items-center justify-between`}>
        <span dir="auto" className="line-clamp-2 font-medium">
          {question}
        </span>
        <StatusBadge kind={status} label={label} />
      </Link>
      {actions.map(({ place, action, due }) => (
        <Link key={place} href={`/s/${id}/record#actions`} className={ROW}>
          <IconChecklist aria-hidden className="mt-0.5 text-soft" />
          <span className="min-w-0">
            <span dir="auto" className="line-clamp-2">
              {action}
            </span>
            <span className="mt-0.5 flex flex-wrap items-center gap-x-2 text-xs text-soft">
              Your action, due {formatDay(due)} <DueBadge due={due} />
            </span>
          </span>
        </Link>
      ))}
    </li>
  );
}
