import { TOPIC_NAMES } from '@council/api/outgoing';
import { plural } from '@council/engine/view';
import Link from 'next/link';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { formatMoment } from '@/ui/dates';
import type { Tone } from '@/ui/tone';
import type { Delivery } from './use-outgoing';

function badgeOf({ status, cause }: Delivery): [string, Tone] {
  if (status === 'delivered') return ['Delivered', 'good'];
  if (status === 'failed') return ['Failed', 'bad'];
  if (status === 'held') return ['Held', 'neutral'];
  return cause ? ['Retrying', 'warn'] : ['Sending', 'accent'];
}

export function DeliveryRow({ delivery, onSend }: { delivery: Delivery; onSend: () => void }) {
  const { id, webhook, topic, session, at, attempts, httpStatus, cause, nextAttemptAt } = delivery;
  const [status, tone] = badgeOf(delivery);
  return (
    <li className="grid grid-cols-[1fr_auto] items-start gap-x-3 gap-y-1.5 px-3 py-2.5 sm:grid-cols-[4.5rem_1fr_auto]">
      <div className="flex">
        <Badge tone={tone}>{status}</Badge>
      </div>
      <div className="min-w-0 max-sm:order-last max-sm:col-span-2">
        <p className="truncate">
          <span className="font-medium">{TOPIC_NAMES[topic]}</span>
          <span className="text-soft"> to </span>
          <bdi>{webhook.name}</bdi>
        </p>
        {session && (
          <Link
            prefetch={false}
            href={`/s/${session.id}`}
            className="block truncate text-accent hover:underline"
          >
            <bdi>{session.question}</bdi>
          </Link>
        )}
        {cause && (
          <p className="mt-1 text-xs/5">
            {cause.message}{' '}
            {nextAttemptAt && (
              <span className="inline-block">Next attempt: {formatMoment(nextAttemptAt)}.</span>
            )}
          </p>
        )}
        <p className="mt-0.5 flex flex-wrap gap-x-3 text-xs text-soft">
          <time dateTime={at}>{formatMoment(at)}</time>
          {attempts > 0 && <span>{plural(attempts, 'attempt')}</span>}
          {httpStatus !== null && <span>HTTP {httpStatus}</span>}
          <code>{id}</code>
        </p>
      </div>
      {attempts > 0 && !webhook.paused && (
        <Button small tone="quiet" className="-my-1" onClick={onSend}>
          Send again
        </Button>
      )}
    </li>
  );
}
